#include "importers/powder_toy_palette.h"

namespace scree::importers {
namespace {

/// Each ends with a space. A dash is a number that was never used.
constexpr std::string_view kIdentifiers =
    "NONE DUST WATR OIL FIRE STNE LAVA GUNP NITR CLNE "       // 0
    "GAS PLEX GOO ICEI METL SPRK SNOW WOOD NEUT PLUT "        // 10
    "PLNT ACID VOID WTRV CNCT DSTW SALT SLTW DMND BMTL "      // 20
    "BRMT PHOT URAN WAX MWAX PSCN NSCN LNTG INSL BHOL "       // 30
    "WHOL RBDM LRBD NTCT SAND GLAS PTCT BGLA THDR PLSM "      // 40
    "ETRD NICE NBLE BTRY LCRY STKM SWCH SMKE DESL COAL "      // 50
    "LO2 O2 INWR YEST DYST THRM GLOW BRCK HFLM FIRW "         // 60
    "FUSE FSEP AMTR BCOL PCLN HSWC IRON MORT LIFE DLAY "      // 70
    "CO2 DRIC CBNW STOR PVOD CONV CAUS LIGH TESC DEST "       // 80
    "SPNG RIME FOG BCLN LOVE DEUT WARP PUMP FWRK PIPE "       // 90
    "FRZZ FRZW GRAV BIZR BIZRG BIZRS INST ISOZ ISZS PRTI "    // 100
    "PRTO PSTE PSTS ANAR VINE INVIS 116 SPAWN2 SPAWN SHLD1 "  // 110
    "SHLD2 SHLD3 SHLD4 LOLZ WIFI FILT ARAY BRAY STKM2 BOMB "  // 120
    "C5 SING QRTZ PQRT EMP BREC ELEC ACEL DCEL BANG "         // 130
    "IGNT BOYL GEL TRON TTAN EXOT - EMBR H2 SOAP "            // 140
    "NBHL NWHL MERC PBCN GPMP CLST WIRE GBMB FIGH FRAY "      // 150
    "RPEL PPIP DTEC DMG TSNS VIBR BVBR CRAY PSTN FRME "       // 160
    "GOLD TUNG PSNS PROT VIRS VRSS VRSG GRVT DRAY CRMC "      // 170
    "HEAC SAWD POLO RFRG RFGL LSNS LDTC SLCN PTNM VSNS "      // 180
    "ROCK LITH RSST RSSS BASE SEED ";                         // 190

constexpr std::string_view kBuiltInPrefix = "DEFAULT_PT_";
constexpr std::size_t kMostNumbers = 1 << 16;

/// The highest number that the game had by a version. Any above it is a mod's.
struct Growth {
  PowderToyVersion since;
  std::size_t highest;
};

constexpr Growth kGrowth[] = {
    {{81, 7}, 161}, {{83, 0}, 162}, {{83, 4}, 163}, {{84, 0}, 166}, {{86, 0}, 169},
    {{87, 1}, 172}, {{89, 0}, 176}, {{90, 0}, 178}, {{91, 0}, 179}, {{92, 0}, 185},
    {{94, 0}, 186}, {{96, 0}, 191}, {{98, 0}, 0},  // From here on only the palette counts.
};

struct Respelling {
  std::string_view then;
  std::string_view now;
  PowderToyVersion until;
};

constexpr Respelling kRespellings[] = {
    {"TUGN", "TUNG", {87, 1}}, {"REPL", "RPEL", {90, 1}}, {"E180", "HEAC", {92, 0}},
    {"E181", "SAWD", {92, 0}}, {"E182", "POLO", {92, 0}}, {"RAYT", "LDTC", {93, 3}},
};

std::vector<std::string_view> trusted_numbers(PowderToyVersion version) {
  std::size_t highest = 160;
  for (const Growth& growth : kGrowth) {
    if (version >= growth.since) highest = growth.highest;
  }
  std::vector<std::string_view> identifiers = powder_toy_elements();
  if (version.major < 80) identifiers[145] = {};
  if (version.major < 79) identifiers[144] = {};
  identifiers.resize(highest + 1);
  return identifiers;
}

std::string_view identifier_of(std::string_view key, PowderToyVersion version) {
  if (!key.starts_with(kBuiltInPrefix)) return key;
  key.remove_prefix(kBuiltInPrefix.size());
  for (const Respelling& respelling : kRespellings) {
    if (key == respelling.then && version <= respelling.until) return respelling.now;
  }
  return key;
}

}  // namespace

std::vector<std::string_view> powder_toy_elements() {
  std::vector<std::string_view> identifiers;
  for (std::string_view rest = kIdentifiers; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    identifiers.push_back(word == "-" ? "" : word);
    rest.remove_prefix(word.size() + 1);
  }
  return identifiers;
}

std::vector<std::string_view> powder_toy_palette(const Bson& palette, PowderToyVersion version) {
  std::vector<std::string_view> identifiers = trusted_numbers(version);
  for (const Bson& entry : palette.items()) {
    const auto number = static_cast<std::size_t>(entry.integer().value_or(0));
    if (number == 0 || number >= kMostNumbers) continue;
    if (number >= identifiers.size()) identifiers.resize(number + 1);
    identifiers[number] = identifier_of(entry.key(), version);
  }
  return identifiers;
}

}  // namespace scree::importers
