// What is wrong with the controls that are showing. Both run in the page.

export function flaws(element) {
  const found = [];
  for (const part of element.shadowRoot.querySelectorAll(
    'button, input, .panel, .message, .scale',
  )) {
    const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
    const name = part.getAttribute('aria-label') ?? part.textContent.trim().slice(0, 30);
    const scrolls = part.closest('.body');
    if (
      left < 0 ||
      right > innerWidth + 0.5 ||
      (!scrolls && (top < 0 || bottom > innerHeight + 0.5))
    ) {
      found.push(`off the screen: ${name}`);
    }
    if (part.matches('button, input') && Math.min(width, height) < 43.99)
      found.push(`too small: ${name}`);
  }
  return found;
}

export async function seriousViolations() {
  const { violations } = await window.axe.run({ resultTypes: ['violations'] });
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
