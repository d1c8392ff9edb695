import { isPad, type Pad, type Source } from '../../shared/core/controller.ts';
import type { Input } from '../../shared/core/input.ts';
import type { Point, Size } from '../../shared/core/maths.ts';
import { Controls, type Setting } from './controls.ts';
import { type PadState, readEachGamepad } from './gamepad.ts';

/** One keyboard, mouse and screen and their gamepads, with a `Controls` for each of the players at them. */
export class Device {
  /** The game's keys do nothing else, such as scroll the page. They are followed either way. */
  takesKeys = false;
  /** Someone is trying the keys between matches, so Enter does not press what a gamepad has put the focus on. */
  triesKeys = false;
  /** Two people share the touch screen, one at each end. */
  hasTwoEnds = false;
  /** The field that pointers aim at, as it is shown. */
  field: Size = { width: 1, height: 1 };
  /** Set while the mouse is somebody's only controller: where their piece is drawn. */
  mousePiece?: Point;
  pollMouse?: () => void;
  /** Called whenever a source is steered or pressed. */
  onUse?: (source: Source) => void;
  private setting: Partial<Setting> = {};
  private slotOf: (source: Source) => number | undefined = () => 0;
  private readonly players = new Map<number, Controls>();
  private readonly held = new Map<Source, { slot?: number; state: Partial<Input> }>();

  controlsOf(slot: number): Controls {
    const controls = this.players.get(slot) ?? Object.assign(new Controls(), this.setting, { poll: () => this.poll() });
    this.players.set(slot, controls);
    return controls;
  }

  /** Changes something for every player. */
  set(setting: Partial<Setting>): void {
    Object.assign(this.setting, setting);
    for (const controls of this.players.values()) Object.assign(controls, setting);
  }

  /** Says whom each source steers from now on. What is held goes with it. */
  route(slotOf: (source: Source) => number | undefined): void {
    this.slotOf = slotOf;
    for (const [source, { slot, state }] of this.held) {
      if (slot === slotOf(source)) continue;
      if (slot !== undefined) this.controlsOf(slot).drop(source);
      this.forward(source, state);
    }
  }

  /** Says all that one source is holding. */
  hold(source: Source, state: Partial<Input>): void {
    this.forward(source, state);
    if (state.x || state.y || state.fire) this.onUse?.(source);
  }

  aimOf(source: Source): number {
    const slot = this.slotOf(source);
    return slot === undefined ? 0 : this.controlsOf(slot).aim;
  }

  /** Reads what has no events of its own, and returns the gamepads. One that is unplugged lets go. */
  poll(): Map<Pad, PadState> {
    this.pollMouse?.();
    const pads = readEachGamepad();
    const workMenus = pads.size > 0 && document.querySelector('dialog[open]') !== null;
    for (const source of this.held.keys()) if (isPad(source) && !pads.has(source)) this.hold(source, {});
    for (const [pad, state] of pads) this.hold(pad, workMenus ? {} : state);
    return pads;
  }

  forgetTaps(): void {
    for (const controls of this.players.values()) controls.forgetTaps();
  }

  forgetAim(): void {
    for (const controls of this.players.values()) controls.aim = 0;
  }

  release(): void {
    this.held.clear();
    for (const controls of this.players.values()) controls.release();
  }

  private forward(source: Source, state: Partial<Input>): void {
    const slot = this.slotOf(source);
    this.held.set(source, { slot, state });
    if (slot !== undefined) this.controlsOf(slot).hold(source, state);
  }
}
