/** The games in progress, and export and import. */

import { useEffect, useState } from "preact/hooks";
import { Game, layout } from "sudokiln/slim";
import { Miniature, type Position } from "../board/StillBoard";
import { today } from "../play/calendar";
import { clearScreen } from "../play/screen";
import { catchUp, gameId, isPausedByPlayer } from "../play/session";
import { resume } from "../play/start";
import { resultFor } from "../play/statistics";
import { exportBackup, importBackup } from "../storage/backup";
import { games, gamesInProgress, results, unreadableKeys } from "../storage/collections";
import type { SavedGame } from "../storage/schema";
import { askToKeep, isFailing } from "../storage/store";
import { t } from "../text";
import { clockText, momentName } from "../text/format";
import { gameSubtitle, gameTitle } from "../text/labels";
import { language } from "../text/language";
import type { Message } from "../text/message";
import { Dialog } from "../ui/Dialog";
import { useFocusKeeper } from "../ui/focus";
import { IconButton } from "../ui/Icon";
import { MessageText } from "../ui/MessageText";
import { saveFile } from "../ui/save-file";
import { TextFileButton } from "./TextFileButton";
import "./games-dialog.css";

export function GamesDialog() {
  const words = t.value.games;
  const [report, setReport] = useState<Message | undefined>(undefined);
  const focusKeeper = useFocusKeeper<HTMLUListElement>();
  const list = gamesInProgress();
  const solved = results.all();
  const unreadable = unreadableKeys().length;
  return (
    <Dialog title={words.title}>
      {isFailing.value && <p class="message">{t.value.errors.storage}</p>}
      {list.length === 0 && <p>{words.none}</p>}
      <ul class="games" {...focusKeeper}>
        {list.map((game) => (
          <GameRow key={game.id} game={game} isSolved={resultFor(game, solved) !== undefined} />
        ))}
      </ul>
      <p class="aside">{words.help}</p>
      {unreadable > 0 && <p class="aside">{words.unreadable(unreadable)}</p>}
      {report && <MessageText message={report} />}
      <div class="buttons">
        <button type="button" class="button" onClick={download}>
          {words.export}
        </button>
        <TextFileButton
          label={words.import}
          onText={(text) => setReport({ text: importAndReport(text) })}
          onFailure={setReport}
        />
      </div>
    </Dialog>
  );
}

function GameRow({ game, isSolved }: { game: SavedGame; isSolved: boolean }) {
  const words = t.value.games;
  const [isAsking, setAsking] = useState(false);
  const [position, setPosition] = useState<Position | undefined>(undefined);
  // The picture comes after the list is shown, because loading a game has to solve its puzzle.
  useEffect(() => setPosition(positionIn(game)), [game.save]);
  const focusKeeper = useFocusKeeper<HTMLLIElement>();
  const isCurrent = game.id === gameId.value;

  function open() {
    if (isCurrent || resume(game)) isPausedByPlayer.value = false;
    clearScreen();
  }

  return (
    <li {...focusKeeper}>
      <button type="button" class="game" onClick={open}>
        <Miniature position={position} />
        <span>
          <strong>{gameTitle(game)}</strong>
          <small>
            {gameSubtitle(game)} · {clockText(game.elapsed)} · {game.percent}%
          </small>
          <small>
            <time dateTime={new Date(game.updated).toISOString()}>
              {momentName(game.updated, language.value)}
            </time>
            {isSolved && ` · ${words.solved}`}
          </small>
        </span>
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

function positionIn({ save }: SavedGame): Position | undefined {
  try {
    const game = Game.load(save);
    const { givens, values } = game.state;
    game.dispose();
    return { layout: layout(game.record), givens, values };
  } catch {
    // Opening it will say that it is damaged.
    return undefined;
  }
}

function download(): void {
  saveFile(`sudokiln-${today()}.json`, new Blob([exportBackup()], { type: "application/json" }));
}

function importAndReport(text: string): string {
  const words = t.value.games;
  const outcome = importBackup(text);
  if (typeof outcome === "string") return words[outcome];
  askToKeep();
  catchUp();
  const { added, results, advanced, noRoom, damaged } = outcome;
  return [
    words.imported(added, results),
    advanced > 0 && words.advanced(advanced),
    noRoom > 0 && words.noRoom(noRoom),
    damaged > 0 && words.skipped(damaged),
  ]
    .filter(Boolean)
    .join(" ");
}
