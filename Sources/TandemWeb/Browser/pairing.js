// The list of paired devices, and the code that pairs another. `DeviceRoutes` in Swift is the other half.

import { button, element, hint } from "./elements.js";
import { demand } from "./requests.js";
import { moment } from "./times.js";

/** @typedef {{id: string, name: string, lastSeen: number}} Device */

/** How often to look whether the code has been used. */
const LOOK_MS = 2000;

export class Pairing {
  /** @type {{devices: Device[], own?: string} | undefined} */
  #list;
  /** @type {{link: string, minutes: number, path: string, size: number, endsAt: number} | undefined} */
  #invitation;
  #problem = "";
  #timer = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  load() {
    return this.perform("load", "");
  }

  stop() {
    this.#invitation = undefined;
    clearTimeout(this.#timer);
  }

  /**
   * @param {string} does
   * @param {string} id
   */
  async perform(does, id) {
    if (!["load", "invite", "remove"].includes(does)) return;
    const isOwn = does === "remove" && id === this.#list?.own;
    if (isOwn && !confirm("Remove this browser? It will need a new pairing link.")) return;
    try {
      if (does === "invite") await this.#invite();
      if (does === "remove") await demand("/_/devices/remove", id);
      await this.#fetchList();
      this.#problem = "";
    } catch (error) {
      this.#problem = error instanceof Error ? error.message : "";
    }
    clearTimeout(this.#timer);
    if (this.#invitation) this.#timer = setTimeout(() => this.load(), LOOK_MS);
    this.#changed();
  }

  section() {
    const isLocal = this.#list !== undefined && this.#list.own === undefined;
    return element(
      "section",
      { "data-key": "pairing" },
      element("h3", {}, "Paired devices"),
      hint(
        isLocal &&
          "The app is served to this machine only. To pair a phone, start “serve” with --origin, or with --listen, --cert and --key.",
      ),
      hint(this.#problem),
      ...(this.#list?.devices ?? []).map((device) => this.#row(device)),
      this.#code(),
      Boolean(this.#list?.own) && element("div", { class: "buttons" }, button("Pair a device", "invite")),
    );
  }

  async #invite() {
    const invitation = await (await demand("/_/devices/link", {})).json();
    this.#invitation = { ...invitation, endsAt: Date.now() + invitation.minutes * 60_000 };
  }

  /** A code goes once it has expired, or a device has come. */
  async #fetchList() {
    const before = this.#list?.devices.length ?? 0;
    this.#list = await (await demand("/_/devices", undefined, 10)).json();
    const hasGrown = (this.#list?.devices.length ?? 0) > before;
    if (hasGrown || Date.now() > (this.#invitation?.endsAt ?? 0)) this.#invitation = undefined;
  }

  /** @param {Device} device */
  #row({ id, name, lastSeen }) {
    const note = id === this.#list?.own ? "This browser" : `Last seen ${moment(new Date(lastSeen))}`;
    const remove = button("Remove", "remove", { "data-id": id, "aria-label": `Remove ${name}, ${id}` });
    return element("div", { class: "device", "data-key": id }, element("div", {}, name, hint(note)), remove);
  }

  #code() {
    if (!this.#invitation) return undefined;
    const { link, minutes, path, size } = this.#invitation;
    const drawing = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code of the pairing link" };
    return element(
      "div",
      { class: "invitation" },
      element("svg", drawing, element("path", { d: path })),
      hint(`Scan this on the other device, or open the link there. It works once, for ${minutes} minutes.`),
      element("code", {}, link),
    );
  }
}
