// Draws an SVG in the browser, so that the server needs no renderer.

export function isSVG(file) {
  return file.type === "image/svg+xml" || /\.svg$/i.test(file.name);
}

/** Returns a PNG of markup that has a size in pixels, on white. */
export async function rasterise(markup) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  const context = canvas.getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
