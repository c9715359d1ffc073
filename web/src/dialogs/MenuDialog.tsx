/** The menu. */

import { isEmbedded } from "../embed/host";
import { command } from "../play/input";
import { type DialogName, show } from "../play/screen";
import { isPausedByPlayer, state } from "../play/session";
import { t } from "../text";
import { common } from "../text/common";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import "./menu-dialog.css";

export function MenuDialog() {
  const words = t.value;
  const open = (name: DialogName) => () => show(name);
  const act = (action: "clear-notes" | "restart") => () => {
    show(undefined);
    isPausedByPlayer.value = false;
    command(action);
  };
  const { finished } = state.value;
  return (
    <Dialog title="Sudokiln">
      <div class="menu">
        {!isEmbedded && (
          <>
            <Item icon="daily" label={words.start.daily} onClick={open("daily")} />
            <Item icon="practice" label={words.start.practice} onClick={open("practice")} />
            <Item icon="games" label={words.games.title} onClick={open("games")} />
            <Item icon="statistics" label={words.statistics.title} onClick={open("statistics")} />
          </>
        )}
        <Item icon="share" label={common.value.share} onClick={open("share")} />
        <Item icon="print" label={words.share.print} onClick={() => print()} />
        <Item
          icon="erase"
          label={words.tools.clearNotes}
          disabled={finished}
          onClick={act("clear-notes")}
        />
        <Item
          icon="restart"
          label={words.tools.restart}
          disabled={finished}
          onClick={act("restart")}
        />
        <Item icon="settings" label={common.value.settings} onClick={open("settings")} />
        <Item icon="help" label={words.help.title} onClick={open("help")} />
        {!isEmbedded && (
          <a class="button" href="maker/">
            <Icon name="book" />
            {words.maker}
          </a>
        )}
      </div>
    </Dialog>
  );
}

function Item(props: { icon: IconName; label: string; disabled?: boolean; onClick(): void }) {
  return (
    <button type="button" class="button" disabled={props.disabled} onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}
