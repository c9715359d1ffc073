"""Cuts the built-in fonts from Inter 3.019 (Debian's fonts-inter). Needs fonttools.

Usage: python subset.py /usr/share/fonts/opentype/inter
"""

import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped,import-not-found,unused-ignore]

# Latin with Vietnamese, Greek, Cyrillic, punctuation and a few signs.
CHARACTERS = (
    "20-7e,a0-17f,1a0-1a1,1af-1b0,218-21b,386-3ce,400-45f,490-491,1e9e,1ea0-1ef9,"
    "2010-2015,2018-201e,2020-2022,2026,2039-203a,20ac,2116,2122,2190-2193,2212,2260,2264-2265,2605"
)


def main() -> None:
    for name in ["Inter-Regular.otf", "Inter-SemiBold.otf"]:
        options = subset.Options(layout_features=["kern"], name_IDs=["*"])
        font = subset.load_font(Path(sys.argv[1], name), options)
        # Text is not shaped, so the tabular digits must be the ones that characters map to.
        gsub = font["GSUB"].table
        tnum = next(it.Feature for it in gsub.FeatureList.FeatureRecord if it.FeatureTag == "tnum")
        tabular = gsub.LookupList.Lookup[tnum.LookupListIndex[0]].SubTable[0].mapping
        for table in font["cmap"].tables:
            for code in set(b"0123456789") & set(table.cmap):
                table.cmap[code] = tabular.get(table.cmap[code], table.cmap[code])
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
        cutter.subset(font)
        subset.save_font(font, Path(__file__).with_name(name), options)


if __name__ == "__main__":
    main()
