/** Every variant with a picture and a sentence, as checkboxes. */

import type { Variant } from "sudokiln/slim";
import { names, t } from "../text";
import { variantName } from "../text/labels";
import { toggled } from "../ui/Choices";
import { RuleExample } from "../ui/RuleExample";
import { VariantCard } from "../ui/VariantCard";

export function VariantGallery(props: {
  chosen: Variant[];
  isOffered(variant: Variant): boolean;
  onChange(variants: Variant[]): void;
}) {
  const { chosen, isOffered, onChange } = props;
  const all = Object.entries(names.value.variantRules) as [Variant, string][];
  // The variant "overlap" needs the position of each grid, which only a record or a link can give.
  const rules = all.filter(([variant]) => variant !== "overlap");
  return (
    <fieldset class="gallery">
      <legend>{t.value.start.variants}</legend>
      <div>
        {rules.map(([variant, rule]) => (
          <VariantCard
            key={variant}
            name={variantName(variant)}
            rule={rule}
            checked={chosen.includes(variant)}
            disabled={!chosen.includes(variant) && !isOffered(variant)}
            onChange={() => onChange(toggled(chosen, variant))}
          >
            <RuleExample variant={variant} />
          </VariantCard>
        ))}
      </div>
    </fieldset>
  );
}
