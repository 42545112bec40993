/** From MCell's collection. A rule with two names goes by the first. */
export const WELL_KNOWN_RULES: Readonly<Record<string, string>> = {
  Bosco: 'R5,C0,M1,S34..58,B34..45,NM',
  "Bosco's Rule": 'R5,C0,M1,S34..58,B34..45,NM',
  Bugs: 'R5,C0,M1,S34..58,B34..45,NM',
  Bugsmovie: 'R10,C0,M1,S123..212,B123..170,NM',
  Globe: 'R8,C0,M0,S163..223,B74..252,NM',
  Majority: 'R4,C0,M1,S41..81,B41..81,NM',
  Majorly: 'R7,C0,M1,S113..225,B113..225,NM',
  'Modern Art': 'R10,C255,M1,S2..3,B3..3,NM',
  Waffle: 'R7,C0,M1,S100..200,B75..170,NM',
};
