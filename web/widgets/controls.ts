import { css, type CSSResult } from "lit";

/**
 * The look of buttons, fields and icons. The document adopts these styles, so they come after all
 * others in the cascade. Inside `.on-bench` they suit the bench's dark ground.
 */
export const controls: CSSResult = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: var(--focus-ring);
    outline-offset: 1px;
  }
  .on-bench {
    --control-ink: var(--on-bench);
    --control-paper: var(--bench-raised);
    --control-line: var(--bench-line);
    --control-hover: var(--bench-line);
    color: var(--on-bench);
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .button,
  .field {
    min-height: var(--touch);
    border: 1px solid var(--control-line, var(--line));
    border-radius: var(--radius-small);
    background: var(--control-paper, var(--paper));
    color: var(--control-ink, var(--ink));
    font: inherit;
  }
  .field {
    min-width: 0;
    padding: 0 10px;
  }
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 7px;
    padding: 0 14px;
    font-weight: 700;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }
  .button.quiet {
    border-color: transparent;
    background: none;
  }
  .button:hover,
  .button[aria-pressed="true"] {
    background: var(--control-hover, var(--accent-tint));
  }
  .button.primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .button.glowing {
    border-color: transparent;
    background: var(--glow);
    color: var(--ink);
  }
  .button.primary:hover,
  .button.glowing:hover {
    filter: brightness(1.08);
  }
  .button.danger {
    color: var(--bad);
  }
  .button.small,
  .field.small {
    --touch: 32px;
    padding: 0 8px;
    font-size: 0.875rem;
  }
  .button.square {
    width: var(--touch);
    padding: 0;
  }
  .button:disabled {
    opacity: 0.45;
    pointer-events: none;
  }
  .note {
    display: flex;
    align-items: flex-start;
    gap: 8px;
    margin: 0;
    padding: 8px 12px;
    border-radius: var(--radius-small);
    background: var(--accent-tint);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  .note.good {
    background: var(--good-tint);
    color: var(--good);
  }
  .note.warning {
    background: var(--warn-tint);
    color: var(--warn);
  }
  .note.error {
    background: var(--bad-tint);
    color: var(--bad);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
