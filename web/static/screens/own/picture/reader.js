// Having a picture read by the server, after making it small enough to send.

import { Latest, Refusal, ask } from "../../../api.js";
import { announce, fill, h } from "../../../dom.js";
import { MAX_BYTES, base64 } from "../files.js";

/** @typedef {{ sight: Api["Sight"], blob: Blob, isGuessed: boolean }} Seen */

const MAX_SIDE = 2400; // pixels, of a picture that has to be made smaller

/**
 * Decode a picture. The browser turns it upright. Its `src` must be revoked after use.
 * @param {Blob} blob
 */
export async function imageOf(blob) {
  const image = h("img", { src: URL.createObjectURL(blob) });
  await image.decode().catch(() => {
    URL.revokeObjectURL(image.src);
    throw new Error(
      "this browser can’t open that picture; if it is not damaged, save it as a JPEG",
    );
  });
  return image;
}

/**
 * Return a picture as it is if the server takes that, and otherwise as a smaller, upright JPEG.
 * @param {Blob} file
 */
async function fitted(file) {
  const image = await imageOf(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  let blob = file;
  let scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  while (blob.size > MAX_BYTES || !["image/png", "image/jpeg"].includes(blob.type)) {
    const canvas = h("canvas", {
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
    });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    blob = await new Promise((done, fail) =>
      canvas.toBlob(
        (made) => (made ? done(made) : fail(new Error("this picture can’t be made smaller"))),
        "image/jpeg",
        0.92,
      ),
    );
    scale *= 0.8;
  }
  URL.revokeObjectURL(image.src);
  return blob;
}

/**
 * Return `read`, which has a picture read as a kind or as the likeliest, and the `element` that
 * shows the wait or the refusal.
 * @param {AbortSignal} leaving
 * @param {(seen: Seen) => unknown} onseen
 */
export function pictureReader(leaving, onseen) {
  const element = h("div", { class: "stack" });
  const reading = new Latest(leaving);

  function cancel() {
    reading.stop();
    fill(element);
  }

  /** @param {Blob} file @param {string | null} kind */
  function read(file, kind) {
    const bar = h("progress", { "aria-label": "Reading" });
    const stop = h("button", { onclick: cancel }, "Cancel");
    fill(element, h("div", { class: "row searching" }, "Reading…", bar, stop));
    announce("Reading the picture.");
    reading.run(
      async (signal) => {
        const blob = await fitted(file);
        const sight = await ask("own/picture", { kind, file: await base64(blob) }, signal);
        fill(element);
        await onseen({ sight, blob, isGuessed: !kind });
      },
      (cause, error) => {
        const again = h("button", { onclick: () => read(file, kind) }, "Try again");
        fill(
          element,
          h("p", { class: "message bad", role: "alert" }, cause),
          error instanceof Refusal && again, // a photo is not lost
        );
        element.scrollIntoView({ block: "nearest" });
      },
    );
  }

  return { element, read };
}
