/** Shows the dialog that is open. */

import { dialog } from "../play/screen";
import { GamesDialog } from "./GamesDialog";
import { HelpDialog } from "./HelpDialog";
import { MenuDialog } from "./MenuDialog";
import { SettingsDialog } from "./SettingsDialog";
import { ShareDialog } from "./ShareDialog";
import { StartDialog } from "./StartDialog";
import { StatisticsDialog } from "./StatisticsDialog";

export function Dialogs() {
  switch (dialog.value) {
    case undefined:
      return null;
    case "menu":
      return <MenuDialog />;
    case "games":
      return <GamesDialog />;
    case "statistics":
      return <StatisticsDialog />;
    case "share":
      return <ShareDialog />;
    case "settings":
      return <SettingsDialog />;
    case "help":
      return <HelpDialog />;
    default:
      return <StartDialog way={dialog.value} />;
  }
}
