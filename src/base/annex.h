// The browser fetches some functions, and all that only they call, when they are first needed:
// see "The annex" in docs/architecture.md. Such a function must have external linkage.
#pragma once

#ifdef __EMSCRIPTEN__
#define SCREE_ANNEX(name) __attribute__((noinline, export_name("annex_" #name)))
// For a table that only such functions read. The texts that it points to go with it.
#define SCREE_ANNEX_TABLE __attribute__((section("annex")))
#else
#define SCREE_ANNEX(name)
#define SCREE_ANNEX_TABLE
#endif
