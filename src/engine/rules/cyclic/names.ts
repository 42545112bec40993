/** From MCell's collection. Most are David Griffeath's. */
export const WELL_KNOWN_RULES: Readonly<Record<string, string>> = {
  '313': 'R1/T3/C3/NM',
  CCA: 'R1/T1/C14/NN',
  Cubism: 'R2/T5/C3/NN',
  'Cyclic Spirals': 'R3/T5/C8/NM',
  'Fossil Debris': 'R2/T9/C4/NM',
  'Imperfect Spirals': 'R1/T2/C4/NM',
  'Lava Lamp': 'R2/T10/C3/NM',
  'Perfect Spirals': 'R1/T3/C4/NM',
  'Squarish Spirals': 'R2/T2/C6/NN',
  Stripes: 'R3/T4/C5/NN',
  'Turbulent Phase': 'R2/T5/C8/NM',
};
