// The pack's text in CodeMirror. What to colour, suggest and explain comes from the editor.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { Compartment, type EditorState, type Extension, Transaction } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  type Panel,
  showPanel,
  tooltips,
} from '@codemirror/view';
import { type Advice, type Token, TokenKind } from '@generated/types';
import { tr } from '../../engine/tr';
import type { Model } from '../../model';

const CLASSES: Record<TokenKind, string> = {
  [TokenKind.Plain]: '',
  [TokenKind.Comment]: 'is-comment',
  [TokenKind.Heading]: 'is-heading',
  [TokenKind.Key]: 'is-key',
  [TokenKind.Text]: 'is-text',
  [TokenKind.Number]: 'is-number',
};

export class SourceEditor {
  private readonly view: EditorView;
  private readonly mistake = new Compartment();
  /** What the editor held when last asked, to notice its own changes. */
  private editorsText: string;
  private shownError = '';

  constructor(
    private readonly model: Model,
    parent: Element,
  ) {
    this.view = new EditorView({
      parent,
      doc: (this.editorsText = model.workshopText()),
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([{ key: 'Tab', run: acceptCompletion }, ...historyKeymap, ...standardKeymap]),
        autocompletion({ override: [(context) => this.complete(context)], icons: false }),
        tooltips({ position: 'absolute' }),
        showPanel.of((view) => this.helpLine(view)),
        EditorView.darkTheme.of(true),
        EditorView.lineWrapping,
        EditorView.decorations.of((view) => this.colors(view)),
        EditorView.contentAttributes.of({
          'aria-label': tr('The pack, in TOML'),
          'aria-describedby': 'problem-line',
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged || state.doc.toString() === this.editorsText) return;
          model.run('workshop_text', (this.editorsText = state.doc.toString()));
        }),
        this.mistake.of([]),
      ],
    });
    // The focus is left alone, which would raise a phone's keyboard.
    const { from } = this.line(model.readout.workshopErrorLine || model.readout.workshopLine);
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: 'start' }),
    });
    this.follow();
  }

  destroy(): void {
    this.view.destroy();
  }

  /** Takes up a text that Undo or a file has changed, and marks the line of a mistake. */
  follow(): void {
    const { view, model } = this;
    const text = model.workshopText();
    if (text !== this.editorsText) {
      // CodeMirror has one kind of line end.
      const insert = view.state.toText(text);
      this.editorsText = insert.toString();
      if (!insert.eq(view.state.doc)) {
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert },
          annotations: Transaction.addToHistory.of(false),
        });
      }
    }
    const { workshopError: error, workshopErrorLine: line } = model.readout;
    if (error === this.shownError) return;
    this.shownError = error;
    const marked = Decoration.line({ class: 'is-wrong' });
    const marks: Extension = [
      EditorView.contentAttributes.of({ 'aria-invalid': String(error !== '') }),
      EditorView.decorations.compute(['doc'], ({ doc }) =>
        Decoration.set(line > 0 ? marked.range(doc.line(Math.min(line, doc.lines)).from) : []),
      ),
    ];
    view.dispatch({ effects: this.mistake.reconfigure(marks) });
  }

  /** Puts the caret at the end of a line, counted from 1, and brings that into view. */
  goToLine(number: number): void {
    this.view.dispatch({ selection: { anchor: this.line(number).to }, scrollIntoView: true });
    this.view.focus();
  }

  private line(number: number): { from: number; to: number } {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  private adviceAt({ doc }: EditorState, caret: number): Advice | null {
    const around = [doc.sliceString(0, caret), doc.sliceString(caret, doc.lineAt(caret).to)];
    return this.model.editor.ask('annex_workshopAdvice', ...around) as Advice | null;
  }

  private complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const advice = this.adviceAt(state, pos);
    if (!advice || !(advice.eager || explicit)) return null;
    return {
      from: pos - advice.before,
      to: pos + advice.after,
      filter: false,
      options: advice.suggestions.map(({ text, detail }) => ({ label: text, detail })),
    };
  }

  private helpLine(view: EditorView): Panel {
    const dom = document.createElement('small');
    const show = ({ state }: { state: EditorState }): void => {
      const help = this.adviceAt(state, state.selection.main.head)?.help;
      dom.textContent = help || tr('The world follows these rules as you type.');
    };
    show(view);
    return { dom, update: (change) => (change.selectionSet || change.docChanged) && show(change) };
  }

  /** Of the lines in view. */
  private colors({ state: { doc }, viewport }: EditorView): DecorationSet {
    const ranges = [];
    for (let at = viewport.from; at < viewport.to;) {
      const line = doc.lineAt(at);
      const tokens = this.model.editor.ask('annex_highlight', line.text) as Token[] | null;
      let { from } = line;
      for (const { kind, text } of tokens ?? []) {
        const to = Math.min(from + text.length, line.to);
        if (CLASSES[kind] && to > from)
          ranges.push(Decoration.mark({ class: CLASSES[kind] }).range(from, to));
        from = to;
      }
      at = line.to + 1;
    }
    return Decoration.set(ranges);
  }
}
