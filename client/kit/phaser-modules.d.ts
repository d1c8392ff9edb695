// Phaser declares types only for the whole package. vite.config.ts resolves these paths.
declare module 'phaser/src/*';

declare module 'phaser/src/const.js' {
  import Phaser from 'phaser';

  const constants: Pick<typeof Phaser, 'CANVAS' | 'WEBGL'>;
  export default constants;
}

declare module 'phaser/src/core/Game.js' {
  import Phaser from 'phaser';
  export default Phaser.Game;
}

declare module 'phaser/src/gameobjects/GameObject.js' {
  import Phaser from 'phaser';
  export default Phaser.GameObjects.GameObject;
}

declare module 'phaser/src/scene/Scene.js' {
  import Phaser from 'phaser';
  export default Phaser.Scene;
}
