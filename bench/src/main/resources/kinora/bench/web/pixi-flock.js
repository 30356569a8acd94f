// The peer's side: an ordinary Sprite for each bird, with the images packed in one texture.

/** @type {{width: number, height: number, background: number, size: number, images: number[][], birds: number[][]}} */
const flock = await (await fetch("flock.json")).json();
const library = "./pixi.min.mjs";
const { Application, Rectangle, Sprite, Texture } = await import(library);

const { width, height, size } = flock;
const app = new Application();
await app.init({ width, height, background: flock.background, preference: "webgl" });
document.body.append(app.canvas);

const sheet = Object.assign(document.createElement("canvas"), {
  width: size * flock.images.length,
  height: size,
});
flock.images.forEach((argb, i) => {
  const bytes = argb.flatMap((p) => [(p >> 16) & 255, (p >> 8) & 255, p & 255, p >>> 24]);
  const picture = new ImageData(new Uint8ClampedArray(bytes), size);
  sheet.getContext("2d")?.putImageData(picture, size * i, 0);
});
const { source } = Texture.from(sheet);
const textures = flock.images.map(
  (_, i) => new Texture({ source, frame: new Rectangle(size * i, 0, size, size) }),
);

const birds = flock.birds.map(([image = 0, x = 0, y = 0, speedX = 0, speedY = 0]) => {
  const sprite = new Sprite({ texture: textures[image], anchor: 0.5 });
  app.stage.addChild(sprite);
  return { sprite, x, y, speedX, speedY };
});

app.ticker.add(() => {
  for (const bird of birds) {
    bird.x += bird.speedX;
    bird.y += bird.speedY;
    if (Math.abs(bird.x) > width / 2) bird.speedX = -bird.speedX;
    if (Math.abs(bird.y) > height / 2) bird.speedY = -bird.speedY;
    bird.sprite.position.set(width / 2 + bird.x, height / 2 - bird.y);
  }
});

export {};
