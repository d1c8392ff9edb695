// What Safari 15 and Chrome 109 lack: the methods of ES2022 and ES2023, which is all that tsconfig.json lets us use, and <dialog>.
import 'core-js/es/array/at';
import 'core-js/es/array/find-last';
import 'core-js/es/array/find-last-index';
import 'core-js/es/array/to-reversed';
import 'core-js/es/array/to-sorted';
import 'core-js/es/array/to-spliced';
import 'core-js/es/array/with';
import 'core-js/es/object/has-own';
import 'core-js/es/string/at';
import 'core-js/es/typed-array/at';
import 'dialog-polyfill/dialog-polyfill.css';
import dialogs from 'dialog-polyfill';
import { dialogSupport } from './ui/Dialog.tsx';

dialogSupport.prepare = (dialog) => dialogs.registerDialog(dialog);
