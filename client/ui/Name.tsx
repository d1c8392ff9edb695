import type { JSX } from 'preact';

export const Name = ({ name }: { name: string }): JSX.Element => <bdi translate={false}>{name}</bdi>;
