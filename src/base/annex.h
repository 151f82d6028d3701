// The browser fetches some functions, and all that only they call, when they are first needed:
// see "The annex" in docs/architecture.md.
#pragma once

#ifdef __EMSCRIPTEN__
#define SCREE_ANNEX(name) __attribute__((noinline, export_name("annex_" #name)))
#else
#define SCREE_ANNEX(name)
#endif
