// Names what src/engine/module.ts gives a module, which the linker would otherwise call undefined.
/* global mergeInto, LibraryManager */

mergeInto(LibraryManager.library, { clock: function () {}, number: function () {} });
