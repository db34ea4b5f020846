/** One of these is offered at first, since a guess at a human face would often be wrong. */
export const ANIMALS = [...'🦊🐻🐼🐨🐯🦁🐸🦒🐧🐰🐶🦓🐘🐷🐬🦄🐙🐳🐥🐹🦋🐝🐲🦔'];

/** The face itself, or if it is worn already, an animal that is not. */
export function distinctFace(face: string, worn: readonly (string | null)[]): string {
  return [face, ...ANIMALS].find((one) => !worn.includes(one)) ?? face;
}
