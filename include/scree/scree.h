/* Scree from C, and from whatever can load a shared library: link to scree_c.
 *
 * Each function does what the C++ one of its name does, in world.h, queries.h or replay.h. One that
 * fails returns false or null and changes nothing, and scree_error() then says why. Any pointer
 * may be null, and any number anything. A pointer that is not null must lead to what it says.
 * What a function hands out lasts until the next call on that world. One world is for one thread at
 * a time. Structs never change size. */
#ifndef SCREE_SCREE_H
#define SCREE_SCREE_H

/* NOLINTBEGIN: this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SCREE_C_EXPORTS)
#define SCREE_API __declspec(dllexport)
#elif defined(SCREE_C_EXPORTS)
#define SCREE_API __attribute__((visibility("default")))
#else
#define SCREE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct scree_world scree_world;

typedef struct {
  int32_t x, y;
} scree_point;
typedef struct {
  int32_t x, y, width, height;
} scree_rect;
/* A position, or a velocity in cells a step. */
typedef struct {
  double x, y;
} scree_vector;
/* `count` items. Each function says of what. */
typedef struct {
  const void* data;
  size_t count;
} scree_list;

/* For `up_to`: the loosest matter that counts. */
enum { SCREE_SOLID, SCREE_POWDER, SCREE_LIQUID, SCREE_GAS };
enum {
  SCREE_LOOK_NORMAL,
  SCREE_LOOK_FLAT,
  SCREE_LOOK_THERMAL,
  SCREE_LOOK_FLOW,
  SCREE_LOOK_PRESSURE,
  SCREE_LOOK_CIRCUIT
};
enum {
  SCREE_EVENT_IGNITION,
  SCREE_EVENT_BLAST,
  SCREE_EVENT_PHASE_CHANGE,
  SCREE_EVENT_REACTION,
  SCREE_EVENT_IMPACT,
  SCREE_EVENT_BLOW,
  SCREE_EVENT_BREAK
};

/* Zeros give the defaults. */
typedef struct {
  double chance; /* Of each cell being painted. 0 counts as 1, and less as none. */
  double temperature;
  scree_vector velocity;
  int32_t has_temperature;
  int32_t loose;
} scree_paint;

typedef struct {
  int32_t width, height, elements, at_rest;
  uint64_t steps, revision;
} scree_status;

typedef struct {
  int32_t element;
  int32_t body; /* 0 for none. */
  double temperature, pressure;
  double ph, voltage; /* NaN for none. */
  double current;
  scree_vector velocity, wind;
} scree_cell;

typedef struct {
  int32_t id, awake;
  scree_rect area;
  scree_vector centre, velocity;
  double cosine, sine, spin, mass;
} scree_body;

/* events.h says what each kind has for its `element`, `other` and `strength`. */
typedef struct {
  int32_t kind, element, other, strength;
  scree_point at;
  uint64_t step;
} scree_event;

typedef struct {
  int32_t element; /* 0 if it hits nothing. */
  int32_t body;
  scree_point cell, normal;
  scree_vector at;
} scree_hit;

typedef struct {
  scree_rect box;
  int32_t blocked_x, blocked_y, grounded;
} scree_box_move;

/* `count` corners. */
typedef struct {
  const scree_point* corners;
  size_t count;
} scree_outline;

/* Why this thread's last failed call did so. */
SCREE_API const char* scree_error(void);

/* `pack` is a built-in one's name or a file's path, or null for "standard". */
SCREE_API scree_world* scree_create(int32_t width, int32_t height, uint64_t seed, const char* pack);
/* From the bytes of a scene or a save. A scene may hold a pack, and any setting of a world. */
SCREE_API scree_world* scree_open(const void* bytes, size_t size);
/* From a built-in scene's name, or a file's path. */
SCREE_API scree_world* scree_load(const char* name_or_path);
SCREE_API void scree_destroy(scree_world* world);
SCREE_API bool scree_save(scree_world* world, scree_list* bytes);

/* 0 is every core, which is the default. */
SCREE_API bool scree_set_threads(scree_world* world, int32_t threads);
SCREE_API bool scree_step(scree_world* world, int32_t count);
SCREE_API bool scree_get_status(scree_world* world, scree_status* status);
SCREE_API bool scree_hash(scree_world* world, uint64_t* hash);
/* Of scree_rect. */
SCREE_API bool scree_changed_since(scree_world* world, uint64_t revision, scree_list* areas);
/* Of bytes: R, G, B and A for each cell, row by row. */
SCREE_API bool scree_render(scree_world* world, int32_t look, scree_list* pixels);

SCREE_API bool scree_find_element(scree_world* world, const char* id, int32_t* element);
/* NaN if the pack leaves the key out. */
SCREE_API bool scree_element_number(scree_world* world, int32_t element, const char* key,
                                    double* number);
/* Null if the pack leaves the key out. "id" and "name" are always there. */
SCREE_API bool scree_element_text(scree_world* world, int32_t element, const char* key,
                                  const char** text);
/* Of const char*. */
SCREE_API bool scree_element_tags(scree_world* world, int32_t element, scree_list* tags);

SCREE_API bool scree_probe(scree_world* world, scree_point at, scree_cell* cell);
SCREE_API bool scree_dissolved_at(scree_world* world, scree_point at, int32_t element,
                                  double* cells);
/* `count` is the length of the array, which must be that of the area. */
SCREE_API bool scree_read_cells(scree_world* world, scree_rect area, uint16_t* elements,
                                size_t count);
SCREE_API bool scree_write_cells(scree_world* world, scree_rect area, const uint16_t* elements,
                                 size_t count);
SCREE_API bool scree_read_temperatures(scree_world* world, scree_rect area, float* celsius,
                                       size_t count);
SCREE_API bool scree_write_temperatures(scree_world* world, scree_rect area, const float* celsius,
                                        size_t count);

/* A null `paint` is all zeros. */
SCREE_API bool scree_fill(scree_world* world, scree_rect area, int32_t element,
                          const scree_paint* paint);
/* `color` is 0xRRGGBB, or -1 for none. */
SCREE_API bool scree_set_tint(scree_world* world, scree_point at, int32_t color);
SCREE_API bool scree_swap_cells(scree_world* world, scree_point a, scree_point b);
SCREE_API bool scree_copy(scree_world* world, scree_rect area, scree_list* bytes);
SCREE_API bool scree_paste(scree_world* world, const void* bytes, size_t size, scree_point corner);
SCREE_API bool scree_set_velocity(scree_world* world, scree_rect area, scree_vector velocity);
SCREE_API bool scree_blow(scree_world* world, scree_rect area, scree_vector wind);
SCREE_API bool scree_explode(scree_world* world, scree_point at, int32_t reach, int32_t flame);

SCREE_API bool scree_cast_ray(scree_world* world, scree_vector from, scree_vector to, int32_t up_to,
                              scree_hit* hit);
SCREE_API bool scree_move_box(scree_world* world, scree_rect box, scree_point by, int32_t climb,
                              int32_t up_to, scree_box_move* move);
/* Of scree_outline. */
SCREE_API bool scree_outlines(scree_world* world, scree_rect area, double tolerance, int32_t up_to,
                              scree_list* outlines);

SCREE_API bool scree_create_body(scree_world* world, scree_rect area, int32_t element,
                                 const scree_paint* paint, int32_t* id);
SCREE_API bool scree_push_body(scree_world* world, int32_t id, scree_vector velocity, double spin);
/* Of scree_body. */
SCREE_API bool scree_bodies(scree_world* world, scree_list* bodies);

SCREE_API bool scree_collect_events(scree_world* world, bool on);
/* Of scree_event: a fair sample of at most 256 of each kind. */
SCREE_API bool scree_take_events(scree_world* world, scree_list* events);

SCREE_API bool scree_record(scree_world* world, bool on);
SCREE_API bool scree_take_recording(scree_world* world, scree_list* bytes);
/* It keeps what it had done before an edit that fails. */
SCREE_API bool scree_replay(scree_world* world, const void* bytes, size_t size);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif
