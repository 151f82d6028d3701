// A world on its way out of the browser: as a link, or as a download that needs a name.

import { html, nothing } from 'lit';
import type { Game } from '../game';
import type { Part } from '../ui/controls';

async function copy(game: Game, link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    game.run('notice', 'Link copied.');
  } catch {
    game.host.shadowRoot?.querySelector<HTMLInputElement>('input.first')?.select();
    game.run('notice', 'The browser keeps its clipboard to itself. Copy the selected link.');
  }
}

export function share(game: Game): Part {
  if (!game.errands.shared) return nothing;
  const { link, request } = game.errands.shared;
  const download = (): void =>
    game.errands.downloadSave(request.name || 'world.scree', request.data);
  if (link === null) {
    const why = game.host.site ? 'This world is too large for a link' : 'This page makes no links';
    return html`<p>${why}. Send it as a file instead.</p>
      <div class="actions">
        <button class="primary" @click=${download}>Download the file</button>
      </div>`;
  }
  // It rejects when the player closes the system's sheet, which needs no answer.
  const send = (): Promise<void> => navigator.share({ url: link }).catch(() => undefined);
  return html`<p>The whole world is in this link, and on no server.</p>
    <input class="first" aria-label="Link" readonly .value=${link} />
    <div class="actions">
      <button class="primary" @click=${() => copy(game, link)}>Copy link</button>
      ${'share' in navigator ? html`<button class="chip" @click=${send}>Send…</button>` : nothing}
      <button class="chip" @click=${download}>Download the file</button>
    </div>`;
}

export function save(game: Game): Part {
  const request = game.errands.unnamed;
  if (!request) return nothing;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get('name')).trim();
    game.errands.downloadSave(`${name.replace(/\.scree$/i, '')}.scree`, request.data);
  };
  return html`<form @submit=${submit}>
    <label class="field">
      <span>File name</span>
      <input class="first" name="name" required value=${request.name} />
    </label>
    <div class="actions"><button class="primary">Download</button></div>
  </form>`;
}
