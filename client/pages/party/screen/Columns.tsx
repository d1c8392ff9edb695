// What each of the big screen's stages is made of.
import { styled } from '../../../ui/classes.ts';
import s from './Columns.module.css';

/** The main thing, and what is said beside it. */
export const Columns = styled('div', s.columns);

export const Column = styled('section', s.column);

export const Goal = styled('p', s.goal);

/** What the room should do now. */
export const Prompt = styled('p', s.prompt);
