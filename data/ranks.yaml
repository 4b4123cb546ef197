# From rank 1 to rank 9. A reach of 0 is the officer's own zone.
- {army: Captain, navy: Lieutenant, insignia: two silver bars, reach: 0, points: 1}
- {army: Major, navy: Lieutenant Commander, insignia: oak leaf, reach: 0, points: 2}
- {army: Colonel, navy: Captain, insignia: eagle, reach: 0, points: 3}
- {army: Brigadier General, navy: Rear Admiral (Lower), insignia: 1 star, reach: 1, points: 1}
- {army: Major General, navy: Rear Admiral (Upper), insignia: 2 stars, reach: 2, points: 2}
- {army: Lieutenant General, navy: Vice Admiral, insignia: 3 stars, reach: 3, points: 3}
- {army: General, navy: Admiral, insignia: 4 stars, reach: 4, points: 4}
- {army: General of the Army, navy: Admiral of the Navy, insignia: 5 stars, reach: 5, points: 5}
- {army: General of the Armies, navy: Admiral of the Navies, insignia: 6 stars, reach: 6, points: 6}
