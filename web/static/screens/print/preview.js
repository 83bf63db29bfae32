// The pages of a book, and the links that download it.

import { fill, h, plural } from "../../dom.js";

export class Preview {
  #status = h("p", { role: "status" });
  #actions = h("div", { class: "row" });
  /** @type {string[]} */
  #addresses = [];
  #retry;

  bar = h("div", { class: "outcome card" }, this.#status, this.#actions);
  pages = h("section", { class: "pages", "aria-label": "Preview" });

  /** @param {() => void} retry */
  constructor(retry) {
    this.#retry = retry;
  }

  /** Take the download away while the pages are out of date. */
  wait() {
    this.#say("faint", "Making the puzzles…");
    fill(this.#actions, h("button", { class: "primary", disabled: true }, "Download PDF"));
    this.pages.classList.add("stale");
  }

  /** @param {string} why */
  fail(why, mayRetry = true) {
    this.#say("message bad", why);
    fill(this.#actions, mayRetry && h("button", { onclick: this.#retry }, "Try again"));
  }

  /**
   * @param {Reply<"book">} previews
   * @param {string} title
   */
  show({ book, answers, puzzles }, title) {
    this.release();
    const name = title.trim();
    const size = `${plural(puzzles, "puzzle")} on ${plural(book.pages.length, "page")}`;
    this.#say("", answers ? `${size}, and ${answers.pages.length} of answers` : size);
    fill(
      this.#actions,
      answers && this.#download(answers, `${name} answers`, "button", "Download answers"),
      this.#download(book, name, "button primary", "Download PDF"),
    );
    fill(
      this.pages,
      book.pages.map((svg, at) => this.#page(svg, `Page ${at + 1}`)),
      answers?.pages.map((svg, at) => this.#page(svg, `Answers, page ${at + 1}`)),
    );
    this.pages.classList.remove("stale");
  }

  /** Free the pictures and the PDFs. */
  release() {
    for (const address of this.#addresses.splice(0)) URL.revokeObjectURL(address);
  }

  /**
   * @param {string} look
   * @param {string} text
   */
  #say(look, text) {
    this.#status.className = look;
    fill(this.#status, text);
  }

  /**
   * A page is an image, so it stays white paper on a dark screen. Pressing it enlarges it.
   * @param {string} svg
   * @param {string} label
   */
  #page(svg, label) {
    const src = this.#address(svg, "image/svg+xml");
    const onclick = () => {
      page.ariaExpanded = String(page.ariaExpanded !== "true");
      page.scrollIntoView({ block: "nearest" });
    };
    const page = h(
      "button",
      { class: "page", "aria-expanded": "false", onclick },
      h("img", { src, alt: "" }),
      h("span", { class: "faint" }, label),
    );
    return page;
  }

  /**
   * @param {Api["Preview"]} preview
   * @param {string} name
   * @param {string} look
   * @param {string} label
   */
  #download({ pdf }, name, look, label) {
    const bytes = Uint8Array.from(atob(pdf), (letter) => letter.charCodeAt(0));
    const href = this.#address(bytes, "application/pdf");
    return h("a", { class: look, href, download: `${name}.pdf` }, label);
  }

  /**
   * @param {BlobPart} data
   * @param {string} type
   */
  #address(data, type) {
    const address = URL.createObjectURL(new Blob([data], { type }));
    this.#addresses.push(address);
    return address;
  }
}
