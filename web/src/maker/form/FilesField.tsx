/** A field whose value names files, with a row for each. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../ui/Icon";
import { fileOf, isPicture } from "../plan/file-names";
import { listAt, moved } from "../plan/table";
import { t } from "../text";
import { attachAt } from "../work/attaching";
import { getBytes } from "../work/blobs";
import { MOST_TYPED_BYTES } from "../work/files";
import type { Attachment } from "../work/schema";
import { filesWith, plan, remove, revise, set, work } from "../work/work";
import { FieldGroup, type FieldProps } from "./Field";
import { FilePicker } from "./FilePicker";

export const PICTURE_TYPES = ".png,.jpg,.jpeg,image/png,image/jpeg";

export function FilesField(
  props: FieldProps & {
    addLabel: string;
    accept?: string;
    isSingle?: boolean;
    /** The order of the files matters, so they can be moved. */
    isOrdered?: boolean;
    onFiles?(files: File[]): Promise<void>;
    onChange?(names: string[]): void;
    /** Further buttons, shown before the one that adds files. */
    children?: ComponentChildren;
  },
) {
  const { place, isSingle, isOrdered } = props;
  const { onFiles = (files) => attachAt(place, files, isSingle) } = props;
  const { onChange = (names) => set(place, names) } = props;
  const names = listAt(plan.value, place);
  return (
    <FieldGroup {...props}>
      <FileRows
        names={names}
        onRemove={(at) => onChange(names.toSpliced(at, 1))}
        onRaise={isOrdered ? (at) => onChange(moved(names, at, -1)) : undefined}
      />
      <div class="buttons">
        {props.children}
        <FilePicker
          label={props.addLabel}
          accept={props.accept}
          isMany={!isSingle}
          onFiles={onFiles}
        />
      </div>
    </FieldGroup>
  );
}

/** Rows for files that no key of the plan names. */
export function UnnamedFileRows({ files }: { files: Attachment[] }) {
  const drop = (at: number) =>
    revise({ files: work.peek().files.filter(({ name }) => name !== files[at]?.name) });
  return <FileRows names={files.map(({ name }) => name)} onRemove={drop} />;
}

function FileRows(props: {
  names: string[];
  onRemove(at: number): void;
  onRaise?: ((at: number) => void) | undefined;
}) {
  const { names, onRemove, onRaise } = props;
  const words = t.value.files;
  if (names.length === 0) return null;

  // The button that was pressed goes with its row, so the focus moves to one that stays.
  function removeRow(at: number) {
    const field = document.activeElement?.closest(".field");
    const next = field?.querySelector<HTMLElement>(".buttons button");
    (next ?? document.getElementById("downloads"))?.focus();
    remove(names[at] ?? "", () => onRemove(at));
  }

  return (
    <ul class="files">
      {names.map((name, at) => {
        const file = work.value.files.find((it) => it.name === fileOf(name));
        return (
          <li key={name}>
            {file && "id" in file && isPicture(name) && <Thumbnail id={file.id} />}
            <span>
              {name} {!file && <em>{words.missing}</em>}
            </span>
            {onRaise && at > 0 && (
              <IconButton icon="up" label={words.raise(name)} onClick={() => onRaise(at)} />
            )}
            <IconButton icon="close" label={words.remove(name)} onClick={() => removeRow(at)} />
            {file && "text" in file && <Editor file={file} />}
          </li>
        );
      })}
    </ul>
  );
}

function Thumbnail({ id }: { id: string }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = getBytes(id).then((bytes) => bytes && URL.createObjectURL(new Blob([bytes])));
    void made.then(setAddress);
    return () => void made.then((it) => it && URL.revokeObjectURL(it));
  }, [id]);
  return <img src={address} alt="" />;
}

function Editor({ file: { name, text } }: { file: Extract<Attachment, { text: string }> }) {
  return (
    <textarea
      aria-label={t.value.files.textOf(name)}
      rows={7}
      maxLength={MOST_TYPED_BYTES}
      value={text}
      onInput={(event) => revise({ files: filesWith([{ name, text: event.currentTarget.value }]) })}
    />
  );
}
