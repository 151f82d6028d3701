import { unsafeCSS } from 'lit';
import dock from './dock.css?inline';
import headsUp from './heads-up.css?inline';
import layout from './layout.css?inline';
import theme from './theme.css?inline';

export const styles = [theme, layout, dock, headsUp].map(unsafeCSS);
