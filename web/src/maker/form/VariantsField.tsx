/** A section's variants, chosen from a gallery with a picture and a sentence for each. */

import { examples } from "virtual:catalogue";
import { useState } from "preact/hooks";
import type { Variant } from "sudokiln/slim";
import { Drawing } from "../../board/StillBoard";
import { nameIn } from "../../text/format";
import { toggled } from "../../ui/Choices";
import { Icon } from "../../ui/Icon";
import { Modal } from "../../ui/Modal";
import { VariantCard } from "../../ui/VariantCard";
import { namesAt } from "../plan/table";
import { names, t } from "../text";
import { plan, set } from "../work/work";
import { FieldGroup } from "./Field";

export function variantsAt(place: string): string[] {
  return namesAt(plan.value, place).filter((name) => name !== "classic");
}

export function VariantsField({ place }: { place: string }) {
  const words = t.value.section;
  const [isOpen, setOpen] = useState(false);
  const chosen = variantsAt(place);
  const nameOf = (variant: string) => nameIn(names.value.variants, variant);
  // The variant "overlap" needs the position of each grid, which only the plan's text can give.
  const offered = (Object.entries(names.value.variantRules) as [Variant, string][]).filter(
    ([variant]) => variant !== "overlap" || chosen.includes(variant),
  );
  return (
    <FieldGroup place={place} label={words.variants}>
      <button type="button" class="opener" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {chosen.map(nameOf).join(" + ") || words.classic}
        <Icon name="right" />
      </button>
      {isOpen && (
        <Modal title={words.variants} class="variants" onClose={() => setOpen(false)}>
          <p class="aside">{words.variantsHint}</p>
          <div class="gallery">
            <div>
              {offered.map(([variant, rule]) => (
                <VariantCard
                  key={variant}
                  name={nameOf(variant)}
                  rule={rule}
                  checked={chosen.includes(variant)}
                  onChange={() => set(place, toggled(chosen, variant))}
                >
                  <Drawing {...examples[variant]} />
                </VariantCard>
              ))}
            </div>
          </div>
          <button type="button" class="button primary" onClick={() => setOpen(false)}>
            {t.value.done}
          </button>
        </Modal>
      )}
    </FieldGroup>
  );
}
