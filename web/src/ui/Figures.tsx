/** A row of large figures, each with a caption. */

import "./figures.css";

export function Figures({ figures }: { figures: [caption: string, value: string | number][] }) {
  return (
    <dl class="figures">
      {figures.map(([caption, value]) => (
        <div key={caption}>
          <dt>{caption}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
