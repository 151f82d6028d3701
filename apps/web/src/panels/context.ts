import type { Model } from '../model';
import type { OpenPanels } from '../open-panels';
import type { RequestHandler } from '../request-handler';

/** What a panel's body may draw on. Each takes the parts that it needs. */
export interface PanelContext {
  model: Model;
  panels: OpenPanels;
  requests: Pick<RequestHandler, 'shared' | 'unnamed' | 'downloadSave'>;
  /** Where the panel's own elements are found. */
  root: ParentNode;
}
