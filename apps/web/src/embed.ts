// Built as scree.js, which other people's pages name. The game's own page does without it, and so
// never mixes a cached copy with a newer release.

import './sandbox';
