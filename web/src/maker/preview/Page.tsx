/** One page of the preview. It is drawn only while it is near the visible area. */

import { useEffect, useRef, useState } from "preact/hooks";
import { drawPage, type Shown } from "../engine/making";
import type { Part } from "../engine/protocol";
import { t } from "../text";

export function pageName({ kind, pages }: Part, index: number): string {
  const words = t.value.preview;
  return kind === "cover" ? words.parts.cover : words.page(index + 1, pages);
}

export function Page(props: { shown: Shown; part: Part; index: number }) {
  const { shown, part, index } = props;
  const paper = useRef<HTMLSpanElement>(null);
  const [isNear, setNear] = useState(false);
  const [address, setAddress] = useState<string>();

  useEffect(() => {
    const follow = (entries: IntersectionObserverEntry[]) =>
      setNear(entries.at(-1)?.isIntersecting ?? false);
    const root = paper.current?.closest(".pages");
    const observer = new IntersectionObserver(follow, { root, rootMargin: "60%" });
    if (paper.current) observer.observe(paper.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!isNear) return setAddress(undefined);
    const unwanted = new AbortController();
    // The earlier picture stays until this one comes, so that typing does not make pages blink.
    void drawPage(shown, part.kind, index, unwanted.signal).then(
      (picture) => picture && setAddress(URL.createObjectURL(picture)),
    );
    return () => unwanted.abort();
  }, [isNear, shown, part.kind, index]);

  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);

  const name = pageName(part, index);
  return (
    <span ref={paper} class="paper" style={{ aspectRatio: `${part.width} / ${part.height}` }}>
      {address ? <img src={address} alt={name} /> : <span class="unseen">{name}</span>}
    </span>
  );
}
