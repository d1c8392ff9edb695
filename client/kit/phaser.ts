// The few parts of Phaser that the field uses. The whole of it would be three times the download.
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/GameObjectCreator.js';
import 'phaser/src/gameobjects/GameObjectFactory.js';
import 'phaser/src/gameobjects/UpdateList.js';
import 'phaser/src/scene/ScenePlugin.js';

export { default as CONST } from 'phaser/src/const.js';
export { default as Game } from 'phaser/src/core/Game.js';
export { default as GameObject } from 'phaser/src/gameobjects/GameObject.js';
export { default as Scene } from 'phaser/src/scene/Scene.js';
