/** Birth/survival rules that people write by name. Files still get the notation, which every program reads. */
export const WELL_KNOWN_RULES: Readonly<Record<string, string>> = {
  HighLife: 'B36/S23',
  'Day & Night': 'B3678/S34678',
  Seeds: 'B2/S',
  'Life without Death': 'B3/S012345678',
  '2x2': 'B36/S125',
  '34 Life': 'B34/S34',
  Diamoeba: 'B35678/S5678',
  Maze: 'B3/S12345',
  Morley: 'B368/S245',
  Replicator: 'B1357/S1357',
};
