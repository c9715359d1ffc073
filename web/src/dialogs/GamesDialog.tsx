/** The games in progress, and export and import. */

import { useState } from "preact/hooks";
import { clockText, today } from "../play/calendar";
import { type Message, show } from "../play/screen";
import { gameId, held } from "../play/session";
import { resume } from "../play/start";
import { exportBackup, importBackup } from "../storage/backup";
import type { SavedGame } from "../storage/schema";
import { games, gamesInProgress, unreadableKeys } from "../storage/shelves";
import { t } from "../text";
import { gameSubtitle, gameTitle } from "../text/labels";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { IconButton } from "../ui/Icon";
import { MessageText } from "../ui/MessageText";
import "./games-dialog.css";

export function GamesDialog() {
  const words = t.value.games;
  const [report, setReport] = useState<Message | undefined>(undefined);
  const list = gamesInProgress();
  const unreadable = unreadableKeys().length;
  return (
    <Dialog title={words.title}>
      {list.length === 0 && <p>{words.none}</p>}
      <ul class="games">
        {list.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
      <p class="aside">{words.help}</p>
      {unreadable > 0 && <p class="aside">{words.unreadable(unreadable)}</p>}
      {report && <MessageText message={report} />}
      <div class="buttons">
        <button type="button" class="button" onClick={download}>
          {words.export}
        </button>
        <FileButton
          label={words.import}
          onText={(text) => setReport({ text: importAndReport(text) })}
          onFailure={setReport}
        />
      </div>
    </Dialog>
  );
}

function GameRow({ game }: { game: SavedGame }) {
  const words = t.value.games;
  const [isAsking, setAsking] = useState(false);
  const isCurrent = game.id === gameId.value;

  function open() {
    if (isCurrent || resume(game)) held.value = false;
    show(undefined);
  }

  return (
    <li>
      <button type="button" class="game" onClick={open}>
        <strong>{gameTitle(game)}</strong>
        <small>
          {gameSubtitle(game)} · {clockText(game.elapsed)} · {game.percent}%
        </small>
      </button>
      {isCurrent ? (
        <small>{words.playing}</small>
      ) : isAsking ? (
        <button type="button" class="button danger" onClick={() => games.delete(game.id)}>
          {words.confirm}
        </button>
      ) : (
        <IconButton icon="delete" label={words.delete} onClick={() => setAsking(true)} />
      )}
    </li>
  );
}

function download(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([exportBackup()], { type: "application/json" }));
  link.download = `sudokiln-${today()}.json`;
  link.click();
  // Safari reads the address only after asking the player.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function importAndReport(text: string): string {
  const words = t.value.games;
  const outcome = importBackup(text);
  if (outcome === "not-a-backup") return words.notBackup;
  if (outcome === "newer") return words.newer;
  const skipped = outcome.damaged > 0 ? ` ${words.skipped(outcome.damaged)}` : "";
  return words.imported(outcome.games, outcome.results) + skipped;
}
