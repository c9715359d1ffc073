/** Says that a puzzle is on its way, and offers to cancel. */

import { waiting } from "../play/screen";
import { gameId } from "../play/session";
import { t } from "../text";
import { common } from "../text/common";
import "./waiting.css";

export function Waiting() {
  return (
    <div class="waiting">
      <p role="status">{t.value.start.working}</p>
      {gameId.value && (
        <button type="button" class="button" onClick={() => waiting.value?.abort()}>
          {common.value.cancel}
        </button>
      )}
    </div>
  );
}
