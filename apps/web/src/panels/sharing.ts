// A world on its way out of the browser: as a link, or as a download that needs a name.

import { html, nothing } from 'lit';
import { tr, trPlural } from '../engine/tr';
import type { Part } from '../ui/controls';
import type { PanelContext } from './context';

async function copy({ model, root }: PanelContext, link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    model.run('notice', tr('Link copied.'));
  } catch {
    root.querySelector<HTMLInputElement>('input.first')?.select();
    model.run('notice', tr('The browser keeps its clipboard to itself. Copy the selected link.'));
  }
}

export function share(context: PanelContext): Part {
  const { model, panels, requests } = context;
  if (!requests.shared) return nothing;
  const { link, hasSite, isElement } = requests.shared;
  const download = (): void => {
    panels.close();
    model.run('export_save');
  };
  if (link === null && isElement)
    return html`<p>
      ${tr('There is no link for it. Keep it on the shelf, and export it from there.')}
    </p>`;
  if (link === null) {
    const why = hasSite
      ? tr('This world is too large for a link. Send it as a file instead.')
      : tr('This page makes no links. Send it as a file instead.');
    return html`<p>${why}</p>
      <div class="actions">
        <button class="primary" @click=${download}>${tr('Download the file')}</button>
      </div>`;
  }
  // It rejects when the player closes the system's sheet, which needs no answer.
  const send = (): Promise<void> => navigator.share({ url: link }).catch(() => undefined);
  const holds = isElement
    ? tr('The element is in this link, and on no server. Opening it adds it to a world.')
    : tr('The whole world is in this link, and on no server.');
  const otherwise = isElement
    ? html`<button class="chip" @click=${() => model.run('show_workshop')}>
        ${tr('Workshop')}
      </button>`
    : html`<button class="chip" @click=${download}>${tr('Download the file')}</button>`;
  return html`<p>${holds}</p>
    <input class="first" aria-label=${tr('Link')} readonly .value=${link} />
    <small
      >${trPlural('It is {count} character long.', 'It is {count} characters long.', link.length)}</small
    >
    <div class="actions">
      <button class="primary" @click=${() => copy(context, link)}>${tr('Copy link')}</button>
      ${'share' in navigator ? html`<button class="chip" @click=${send}>${tr('Send…')}</button>` : nothing}
      ${otherwise}
    </div>`;
}

export function save({ requests }: PanelContext): Part {
  const request = requests.unnamed;
  if (!request) return nothing;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get('name')).trim();
    requests.downloadSave({ ...request, name: `${name.replace(/\.scree$/i, '')}.scree` });
  };
  return html`<form @submit=${submit}>
    <label class="field">
      <span>${tr('File name')}</span>
      <input class="first" name="name" required value=${request.name} />
    </label>
    <div class="actions"><button class="primary">${tr('Download')}</button></div>
  </form>`;
}
