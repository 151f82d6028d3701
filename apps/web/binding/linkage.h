// How a function is given to the page, or taken from it.
#pragma once

#ifdef __wasm__
#define SCREE_EXPORT(name) extern "C" __attribute__((used, export_name(#name)))
#define SCREE_IMPORT(name) extern "C" __attribute__((import_module("page"), import_name(#name)))
#else
#define SCREE_EXPORT(name) extern "C"
#define SCREE_IMPORT(name) extern "C"
#endif
