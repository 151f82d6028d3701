// The smaller stages of a step of flow. Each has a file of its name.
#pragma once

#include "rules/flow/bulk.h"

namespace scree::detail {

/// Sets still liquid flowing where it is out of balance, and takes grains into the flow.
void rouse(Strip& strip);
/// For some of a segment's cells that are in the flow. It reads their neighbours, so it comes after
/// all have been roused.
void find_impacts(Strip& strip, const Segment& here, Mask members);
/// Keeps air from getting up a narrow tube, past the liquid that hangs in it.
void flatten_menisci(const Fluid& fluid);
/// Drops that pressure does not reach fly freely, and slide down what they meet.
void fly_spray(const Fluid& fluid);
/// Keeps patches flowing while things move in them, and spreads that to their neighbours.
void update_unrest(const Fluid& fluid, const Bulk& bulk);
/// Grains that have no pool near or under them leave the flow, and go on in flight.
void release_dry_grains(const Fluid& fluid);
/// Brings to rest the patches whose unrest has run out.
void still_patches(const Fluid& fluid);
/// Smooths surfaces.
void draw_together(const Fluid& fluid, const Bulk& bulk);
/// Whatever is heavier than the fluid beneath it slips through that, and grains come to rest.
void sort_by_weight(const Fluid& fluid);
/// What emits a liquid goes on doing so under a little of it.
void well_up(const Fluid& fluid);

}  // namespace scree::detail
