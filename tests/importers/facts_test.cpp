// What stands in its own game stands here. The facts on those games are model-labelled.
#include <sstream>

#include "importers/imported.h"
#include "importers/mapping.h"
#include "pack/tables.h"

namespace scree::test {
namespace {

/// Each is a list of identifiers.
struct Facts {
  const char* game;
  const char* proof_solids;  ///< They neither melt nor burn.
  const char* other_solids;
  const char* powders;
  const char* liquids;
  const char* lasting_gases;
  const char* people;
};

constexpr Facts kFacts[] = {
    {"powder-toy",
     "INSL DMND HEAC VIBR CRMC PIPE PPIP FRME PSTN SHLD1 SHLD2 SHLD3 SHLD4 GOO FILT ETRD TESC INST "
     "WIRE HSWC INVIS CLNE BCLN "
     "PCLN PBCN CONV VOID PVOD BHOL NBHL WHOL NWHL PRTI PRTO WIFI ARAY CRAY DRAY DLAY STOR PUMP "
     "GPMP LCRY SWCH BTRY DTEC PSNS",
     "METL PSCN NSCN NTCT PTCT INWR TTAN TUNG IRON BMTL GOLD PTNM GLAS QRTZ BRCK PSTS ROCK COAL "
     "WOOD PLNT VINE WAX SPNG ICEI "
     "NICE RIME DRIC RBDM PLEX C5 BANG FUSE IGNT ISZS BIZRS RSSS TSNS",
     "DUST STNE SNOW SALT BRMT BREC SAND BGLA BCOL GUNP THRM PLUT URAN POLO BVBR PQRT CLST YEST "
     "SAWD",
     "WATR DSTW SLTW OIL DESL ACID LAVA MWAX LNTG DEUT MERC GEL NITR LRBD CBNW GLOW ISOZ",
     "NBLE BOYL RFRG BIZRG CO2 O2 H2", "STKM STKM2 FIGH"},
    {"sandboxels",
     "wall wire insulation porcelain pipe pipe_wall cloner ecloner void battery led sensor ewall "
     "filter art",
     "glass wood steel brick aluminum lead silver tungsten copper gold iron nickel plastic cloth "
     "zinc paper tin rock_wall "
     "tree_branch evergreen bronze brass sponge straw bamboo plant vine petal wheat corn skin "
     "solder ice dry_ice titanium",
     "dirt rock sand uranium mud gravel ash charcoal wet_sand dust salt rust snow gold_coin flour "
     "rice",
     "water dirty_water salt_water blood milk oil magma mercury vinegar juice soda",
     "nitrogen helium neon argon oxygen carbon_dioxide hydrogen", "body"},
};

template <typename Check>
void expect_of(const Facts& facts, const char* identifiers, const Check& holds) {
  static const Pack standard = value_of(Pack::load("standard"));
  const importers::Mapping mapping = value_of(importers::load_mapping(facts.game));
  std::istringstream words(identifiers);
  for (std::string identifier; words >> identifier;) {
    const std::optional<ElementId> id = find_counterpart(mapping, standard, identifier).element;
    ASSERT_TRUE(id) << identifier;
    EXPECT_TRUE(holds(standard.tables().elements[*id]))
        << identifier << " is " << standard.info(*id).id;
  }
}

bool stands(const detail::Element& e) {
  return e.info.movement == Movement::kNone && e.max_lifetime == 0 && !e.travels;
}

TEST(Facts, ASolidStaysASolidAndOneThatNoHeatHarmsIsHarmedByNone) {
  for (const Facts& facts : kFacts) {
    expect_of(facts, facts.other_solids, stands);
    expect_of(facts, facts.proof_solids, [](auto& e) {
      return stands(e) && !e.when_hot && !e.ignites_at && e.flammability == 0;
    });
  }
}

TEST(Facts, PowdersPourLiquidsFlowGasesLastAndPeopleLive) {
  for (const Facts& facts : kFacts) {
    expect_of(facts, facts.powders,
              [](auto& e) { return e.info.movement == Movement::kPowder && e.max_lifetime == 0; });
    expect_of(facts, facts.liquids, [](auto& e) { return e.info.movement == Movement::kLiquid; });
    expect_of(facts, facts.lasting_gases, [](auto& e) {
      return e.info.movement == Movement::kGas && e.max_lifetime == 0 && e.disperses == 0;
    });
    expect_of(facts, facts.people, [](auto& e) { return e.creature && e.creature->height > 4; });
  }
}

}  // namespace
}  // namespace scree::test
