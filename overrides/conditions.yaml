# What a creature, or a square, can be under.
conditions:
  - {id: fatigued, name: Fatigued, mechanics: {modifiers: {attack: -1, damage: -1}}}
  - {id: exhausted, name: Exhausted, mechanics: {modifiers: {attack: -2, damage: -2, ac: -2}}}
  - {id: famished, name: Famished, mechanics: {modifiers: {attack: -1}}}
  - {id: starving, name: Starving, mechanics: {traits: [slowed]}}
  - {id: paralysed, name: Paralysed, mechanics: {prevents: [acting, moving, defending]}}
  - {id: asleep, name: Asleep, mechanics: {prevents: [acting, moving, defending], traits: [dozing]}}
  - {id: sickened, name: Sickened, mechanics: {prevents: [acting]}}
  - {id: blind, name: Blind, mechanics: {prevents: [seeing]}}
  - {id: silenced, name: Silenced, mechanics: {prevents: [speaking]}}
  - {id: entangled, name: Entangled, mechanics: {prevents: [moving]}}
  - {id: diseased, name: Diseased, mechanics: {modifiers: {attack: -2}, prevents: [healing]}}
  - {id: weakened, name: Weakened, mechanics: {prevents: [attacking, casting, healing], traits: [slowed]}}
  - {id: turned, name: Turned, mechanics: {prevents: [acting], traits: [flees]}}
  - {id: invisible, name: Invisible, mechanics: {traits: [unseen]}}
  - {id: shelled, name: Shut off from magic, mechanics: {traits: [blocks_magic]}}
  - {id: staff_healed, name: Healed by a staff today, mechanics: {}}

  - {id: torchlight, name: Torchlight, mechanics: {light: 30, flame: true}}
  - {id: lamplight, name: Lamplight, mechanics: {light: 30, flame: true}}
  - {id: magic_light, name: Magic light, mechanics: {light: 15}}
  - {id: lasting_daylight, name: Continual light, mechanics: {light: 30, traits: [daylight]}}
  - {id: magic_darkness, name: Darkness, mechanics: {traits: [dark]}}
  - {id: lasting_darkness, name: Continual darkness, mechanics: {traits: [utterly_dark]}}

  - {id: burning_oil, name: Burning oil, mechanics: {on_enter: [{damage: 1d8, types: [fire]}]}}
  - {id: webs, name: Webs, mechanics: {on_enter: [{inflict: entangled, lasts: 2d4 turns}]}}
  - {id: hush, name: Silence, mechanics: {prevents: [speaking]}}
