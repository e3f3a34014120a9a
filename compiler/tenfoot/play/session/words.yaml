# Every sentence that a game says. `{name}` is one of the event's facts, and `{name:description}` is what its author
# wrote of it. With `by`, the line depends on a fact: `none` is for an empty one, and `other` for any not listed.
# An empty line says nothing. A roll's arithmetic is shown after its line.
terms:
  and: and
  nothing: nothing
  trap: trap
  unarmed: bare hands
  or_more: needs {needed} or more
  or_less: needs {needed} or less
  discarded: the other roll was {roll}
  feet: feet
  yards: yards

events:
  location.entered.town: The party is back in {place}.
  location.entered.dungeon: The party comes to {dungeon}. {dungeon:description}
  location.entered.level:
    by: via
    entrance: "{level:description}"
    trap: The party lands on level {level}. {level:description}
    other: The party reaches level {level}. {level:description}
  location.entered.room: "{room}. {room:description}"
  travel.route.entered: The party sets out for {place}, by {route}. {route:description}
  travel.hex.entered: "Hex {hex}: {title}."
  travel.time.spent: "{turns} turns pass out of doors."
  travel.course.checked: "Lost in {terrain}? {roll}."
  travel.course.lost: The party loses its way, and wanders for the rest of the day.
  travel.encounter.checked: "Wandering monsters in {terrain}? {roll}."
  travel.march.halted: The forced march is over. The party must rest for a day.
  travel.food.foraged: "Foraging brings in a day's food for {count}."
  travel.hunt.ended: {by: found, "true": The hunters find game., "false": The hunters find no game.}
  travel.place.found: The party now knows the way to {place}.
  travel.search.nothing: A day's search finds nothing.
  travel.evasion.rolled: "Evasion, at {percent}%: {roll}."
  travel.evasion.fled: The party flees for a whole day.
  exploration.party.moved: The party steps {facing}.
  exploration.party.turned: The party faces {facing}.

  exploration.door.opened: The {direction} door opens.
  exploration.door.closed: The {direction} door closes.
  exploration.door.forced: "{character} forces the {direction} door."
  exploration.door.stuck: "{character} thumps against the {direction} door, and it holds."
  exploration.door.unlocked: The {direction} door's lock turns.
  exploration.door.wedged: The {direction} door is wedged.
  exploration.door.unwedged: The spike is knocked out of the {direction} door.
  exploration.door.sealed: The door is held fast by magic.
  exploration.door.unsealed: The magic on the door is gone.
  exploration.door.unbarred: {by: open, "true": The door springs open., "false": "Any lock gives, and still it will not open."}
  exploration.door.swung_shut: A door swings shut behind the party.
  exploration.door.revealed: A secret door comes to light.
  exploration.door.set: {by: open, "true": "The door {door} opens.", "false": "The door {door} closes."}
  exploration.gate.passed: "{text}"
  exploration.gate.paid: The party pays {count} {coins}.
  exploration.feature.used: "The party tries: {feature}. {feature:description}"

  exploration.detection.rolled: "{character} rolls for {skill}."
  exploration.listen.heard: "{character} hears something beyond the {direction} door."
  exploration.listen.silent: "{character} hears nothing at the {direction} door."
  exploration.search.nothing:
    by: kind
    secret_doors: "{character} finds no secret door."
    room_traps: "{character} finds no trap."
    treasure_traps: "{character} finds no trap on it."
    construction: "{character} finds nothing odd in the stonework."
  exploration.search.secret_door: "{character} finds a secret door to the {direction}!"
  exploration.search.construction: "{character} notices: {feature}. {feature:description}"
  exploration.lock.resisted: The lock is too much for {character}.
  exploration.trap.checked: A {trap} may spring.
  exploration.trap.found:
    by: direction
    none: "{character} finds a {trap} here! {trap:description}"
    other: "{character} finds a {trap} to the {direction}! {trap:description}"
  exploration.trap.removed: "{character} disarms the {trap}."
  exploration.trap.safe: The {trap} does not go off.
  exploration.trap.sprung: A {trap} springs! {trap:description}
  exploration.zone.laid: "{condition} on the spot."
  exploration.zone.entered: "The party walks into it: {condition}."
  exploration.zone.dispelled: "Gone: {condition}."

  exploration.light.lit: "{character} lights the {item}."
  exploration.light.failed: "{character}'s tinder does not catch."
  exploration.light.expired: "{character}'s light goes out."
  exploration.light.extinguished: "{character} puts out the light."
  exploration.rest.rested:
    {by: kind, turn: The party rests for a turn., night: The party sleeps., day: The party rests for a day.}
  exploration.rest.interrupted: The rest is broken.
  exploration.provisions.consumed: "{character} eats {count} × {item}."
  exploration.provisions.short:
    by: days
    "1": "{character} has gone a day without {lack}."
    other: "{character} has gone {days} days without {lack}."
  exploration.wandering.checked: Check for wandering monsters.
  exploration.wandering.sign: "{text}"

  items.acquired:
    by: origin
    treasure: "{character} takes {goods}."
    purchase: "{character} buys {goods}."
    grant: "{character} receives {goods}."
  items.none_found: There is nothing worth taking.
  items.treasure_moved: The treasure of {room} is carried off to {to}.
  items.left_behind: "Too much to carry, and left here: {goods}."
  items.dropped: "{character} drops {goods}."
  items.given: "{character} gives {recipient} {goods}."
  items.salvaged: "{character} takes {goods} from {fallen}'s body."
  items.consumed: "{character}'s {item} is used up."
  items.equipped: "{character} readies the {item}."
  items.unequipped: "{character} puts away the {item}."
  items.used:
    by: handling
    drunk: "{character} drinks the potion."
    read: "{character} reads the scroll."
    worked: "{character} uses the {piece}."
  items.identified: "{character} has: {piece}!"
  items.curse.revealed: It is cursed, and {character} cannot be rid of it.
  items.curse.lifted: "{character} is free of the {piece}."
  items.sword.woke: "The {piece} has a mind of its own, and is {alignment}. It offers {character}: {powers}."
  items.sword.contended: "{character} has a will of {own}, and the sword one of {will}."
  items.potions.mixed: The two potions war in {character}'s stomach.
  items.scroll.checked: "{character} may misread the scroll."
  items.scroll.fumbled: "{character} garbles {spell}, and it is lost."

  town.purchase.paid: That comes to {price} gp.
  town.treasure.sold: "{character} sells treasure for {worth} gp."
  town.coins.banked: The party banks {worth} gp.
  town.healing.purchased: For {price} gp, the temple casts {spell} on {character}.
  town.recruit.joined: "{fallen} is buried. {character} joins the party, and inherits what they had."
  town.haul.counted: {by: worth, "0": "", other: "The trip has brought in {worth} gp."}
  session.xp.adventure_award: "{treasure} XP for treasure and {monsters} for monsters: {share} each."
  character.xp.awarded: "{character} gains {gained} XP."
  character.level.gained: "{character} reaches level {level}, and gains {hit_points} hp!"

  magic.memorized: "{character} memorises {spells}."
  magic.book.updated: "{character} learns {spell}."
  magic.cast.declared: "{caster} begins a spell."
  magic.cast.resolved: "{caster} casts {spell}."
  magic.cast.disrupted: "{caster}'s spell is disrupted, and lost."
  magic.cast.lapsed: "{caster} holds back, with nobody left to aim at."
  magic.cast.no_effect: Nothing comes of it.
  magic.cast.turned: "{target} turns the spell back on {caster}!"
  magic.sensed.thing:
    by: sought
    traps: "{character} senses a trap {bearing}, {feet} feet off."
    secret_doors: "{character} senses a secret door {bearing}, {feet} feet off."
    tricks: "{character} senses something odd in the stonework {bearing}, {feet} feet off."
    enchantments: "{character} senses magic {bearing}, {feet} feet off."
    minds: "{character} senses thoughts {bearing}, {feet} feet off."
    ill_will: "{character} senses ill will {bearing}, {feet} feet off."
    treasure: "{character} senses treasure {bearing}, {feet} feet off."
    stones: "{character} senses gems {bearing}, {feet} feet off."
    metal: "{character} senses a mass of metal {bearing}, {feet} feet off."
    ways_on: "{character} senses a way on {bearing}, {feet} feet off."
    other: "{character} senses what is sought {bearing}, {feet} feet off."
  magic.sensed.monsters: "{character} sees {monsters} {bearing}, {feet} feet off."
  magic.sensed.alignment: "{character} learns that {target} is {alignment}."
  magic.sensed.nothing: "{character} senses nothing."
  magic.ally.joined: "{creature} sides with the party."
  magic.ally.left: {by: rebels, "true": "{creature} turns on the party!", "false": "{creature} is gone."}
  magic.targets.rolled: {by: measure, creatures: How many it takes., hit_dice: How many Hit Dice it takes.}
  magic.unmodelled: Tenfoot does not carry out {name}. Rule on it yourself.
  magic.turning.rolled: "{character} calls on their god against the undead."
  magic.turning.turned: The power falls on {affected}.
  magic.turning.failed: Nothing gives way.

  encounter.npc_party.spawned: "{party}:"
  encounter.npc_party.member: "{npc} is a level {level} {class_id}."
  encounter.spells.ready: "{creature} has {spells}."
  encounter.surprise.rolled: {by: side, party: Is the party surprised?, monsters: Are the monsters surprised?}
  encounter.started:
    by: surprised
    party: "{monsters}, {distance} feet away. The party is surprised!"
    monsters: "{monsters}, {distance} feet away, and caught by surprise!"
    nobody: "{monsters}, {distance} feet away!"
  encounter.reaction.rolled: Reaction.
  encounter.provoked: The party reaches for the treasure, and its owners notice.
  encounter.asleep: They are asleep.
  encounter.doubles: Out steps the very image of {originals}.
  encounter.stance.changed:
    by: stance
    attacks: They attack!
    hostile: They are hostile, and will not wait long.
    uncertain: They hang back, unsure.
    indifferent: They pay the party little heed.
    friendly: They seem friendly.
  encounter.evasion.succeeded: The party leaves them behind.
  encounter.evasion.pursuit: They give chase, {gap} feet behind.
  encounter.pursuit.distraction_rolled: Do they stop for the bait?
  encounter.pursuit.distracted: They stop for the {bait}.
  encounter.pursuit.caught: The party is caught!
  encounter.monster.defeated: {by: routed, "true": "{monster} routed: {xp} XP.", "false": "{monster} slain: {xp} XP."}
  encounter.ended: {by: outcome, victory: The party holds the field., escaped: "", parted: ""}

  battle.started: Battle is joined.
  battle.round.started: Round {round}.
  battle.party.moved:
    by: move
    close: The party closes to {distance} feet.
    fighting_withdrawal: The party backs off to {distance} feet.
    retreat: The party turns and runs, to {distance} feet.
  battle.group.moved:
    {by: count, "1": "{group} is now {distance} feet away.", other: "{count} × {group} are now {distance} feet away."}
  battle.group.rushed: {by: count, "1": "{group} is upon the party!", other: "{count} × {group} are upon the party!"}
  battle.group.arrived: "More come: {monsters}, {distance} feet away!"
  battle.power.used: "{creature}: {power}!"
  battle.grid.moved: "{creature} moves {distance} feet."
  battle.grid.parting_blow: "{attacker} strikes at the back of {target}."
  battle.grid.cornered: "{group} has nowhere to run, and gives in."
  battle.grid.contact_lost: The two sides lose each other.
  battle.conduct.chosen: "{creature}'s conduct: {action}."
  battle.displaced: {by: how, swap: "{target} changes places.", away: "{target} is whisked to the rear."}
  encounter.monster.reforming: "{creature} is beaten, but not for good: something slips away."
  encounter.monster.destroyed: "{creature} is destroyed for good ({item})."
  combat.subdual.dealt: "{target} is battered for {amount}."
  combat.subdual.yielded: "{target} yields."
  exploration.tunnel.opened: A tunnel opens to the {direction}.
  items.recharged: "{character}'s {piece} wakes again."
  items.thrown: "{character} throws: {goods}."
  items.burst: "It bursts: {goods}."
  battle.stalemate: Neither side can get the better of the other.
  battle.group.left_behind: "Left behind: {foes}."
  battle.ammunition.spent: ""
  battle.side.fled: {by: count, "1": "{group} turns and flees!", other: "{count} × {group} turn and flee!"}
  combat.initiative.rolled: "Initiative: the party {party}, the monsters {monsters}."
  combat.initiative.individual: "{creature} rolls for initiative."
  combat.morale.checked: Morale for {group}.
  combat.attack.hit: "{attacker} hits {target} ({attack})."
  combat.attack.critical: "{attacker} lands a critical hit on {target} ({attack})."
  combat.attack.missed: "{attacker} misses {target} ({attack})."
  combat.attack.auto_hit: "{attacker} cannot miss {target} ({attack})."
  combat.attack.decoyed: "{attacker} strikes a double of {target}, and it vanishes."
  combat.damage.dealt: "{target} takes {amount} damage."
  combat.damage.soaked: "{target}'s armour soaks up {amount}."
  combat.damage.glanced: The blow glances off {target}.
  combat.damage.absorbed: "{target} is unharmed."
  combat.save.passed: "{target} saves versus {category}."
  combat.save.failed: "{target} fails a save versus {category}."
  combat.death:
    by: manner
    petrification: "{target} turns to stone."
    banishment: "{target} vanishes."
    abduction: "{target} is carried off."
    division: "{target} splits apart."
    destruction: "{target} is destroyed."
    transformation: "{target} is transformed, and lost to the party."
    other: "{target} dies."
  combat.healing.applied: "{target} regains {amount} hp."
  combat.revived: "{target} lives again."
  combat.equipment.destroyed: "Destroyed with {target}: {goods}."
  combat.equipment.lost: {by: seized, "true": "Torn from {target}'s hand: {goods}.", "false": "{target} loses: {goods}."}
  combat.equipment.weakened: "{target}'s {piece} loses some of its magic."
  combat.equipment.save_rolled: The {piece} may survive.

  effects.immune: "{target} is immune."
  effects.rolled: A roll for {target}.
  effects.drained: {by: lost, "1": "{target} is drained of a level.", other: "{target} is drained of {lost} levels."}
  effects.condition.gained:
    by: condition
    torchlight: ""
    lamplight: ""
    staff_healed: ""
    potion_weary: ""
    flagging: ""
    unmoved: ""
    bled: ""
    magic_light: A light shines around {target}.
    lasting_daylight: Daylight shines around {target}.
    magic_darkness: Darkness falls around {target}.
    lasting_darkness: Utter darkness falls around {target}.
    other: "{target} is {condition}."
  effects.condition.removed:
    by: condition
    torchlight: ""
    lamplight: ""
    staff_healed: ""
    potion_weary: ""
    flagging: ""
    unmoved: ""
    bled: ""
    magic_light: ""
    lasting_daylight: ""
    magic_darkness: The darkness lifts.
    lasting_darkness: The darkness lifts.
    other: "{target} is no longer {condition}."

  session.flag.set: The flag {key} is now {value}.
  session.member.restored: "{character} is whole again."
  session.time.advanced: Time passes.
  session.dice.rolled: The referee rolls {roll}.
  session.trigger.fired: The trigger {trigger} fires. {text}
  session.trigger.refused: "{text}"
  session.trigger.cascade_stopped: The cascade is too deep, so {trigger} is not told.
  session.trigger.dropped: "{source} asked for what cannot be done now ({reason})."
  session.journal.added: "{text}"
  session.note.recorded: "Note: {text}"
  session.quest.activated: "New quest: {name}. {text}"
  session.quest.stage_reached: "Next: {name}. {text}"
  session.objective.revealed: "New objective: {name}. {text}"
  session.objective.completed: "Done: {name}. {text}"
  session.quest.completed: "Quest complete: {name}. {text}"
  session.adventure.completed: The adventure is won!
  session.quest.failed: "Quest failed: {name}. {text}"
  session.adventure.ending: "{title}. {text}"
  session.adventure.lost: The adventure is lost.
  session.story.signal: "The story notes: {signal} {key}."
  exploration.riddle.answered: {by: right, "true": That is the answer., "false": That is not the answer.}
  exploration.riddle.guessed: The party thinks about the riddle.
  exploration.terrain.entered: "{title}. {text}"
  exploration.terrain.changed: "The terrain {key} becomes: {title}."
  exploration.terrain.changed_in_sight: "The ground changes: {title}."
  exploration.ability.checked:
    by: passed
    "true": "{character} passes a check of {attribute}."
    "false": "{character} fails a check of {attribute}."
  exploration.chance.rolled: The referee rolls for what happens.
  exploration.trap.reset: The trap {key} is armed again.
  exploration.trap.caught_monsters: "Passing monsters spring a {trap}. It kills: {monsters}."
  exploration.room.restocked: "{room} has filled again."
  battle.alarm.raised: The alarm is raised!
  encounter.monsters.set_out: "Setting out from {room}: {monsters}."
  encounter.monsters.alerted: The monsters of {room} notice the party, with a signal of {signal}%.
  people.person.seen: "{person} is here. {person:description}"
  people.conversation.opened: {by: text, none: "The party talks to the {person}.", other: "{person}: “{text}”"}
  people.topic.answered: {by: text, none: "The party puts that to the {person}.", other: "{person}: “{text}”"}
  people.gift.accepted: "{person} takes the gift, worth {worth} gp."
  people.lore.learned: "The party has heard: {text}"
  people.deed.done: "A deed is done: {title}."
  people.standing.changed:
    by: rose
    "true": Standing with {faction} rises to {standing}.
    "false": Standing with {faction} falls to {standing}.
  people.follower.joined: "{creature} joins the party."
  people.follower.left:
    by: parting
    dismissed: "{creature} leaves the party."
    betrayed: "{creature} turns on the party!"
    fled: "{creature} drops everything and runs."
    quit: "{creature} has had enough, and leaves the party."
    unpaid: "{creature} will not go on without pay, and leaves the party."
  people.hiring.rolled: The referee rolls for the answer to the offer.
  people.hiring.answered:
    by: result
    ill_will: "{person} takes offence, and word gets about."
    refused: "{person} turns the offer down."
    accepted: "{person} accepts."
  people.loyalty.checked: "{creature} checks loyalty."
  people.retainer.paid: "{creature} is paid {amount} gp."
  people.retainer.took_class: "{creature} takes up a class: {class_id}."
  session.game_over: The whole party is dead.

refusals:
  session.command.wrong_mode:
    by: mode
    town: That cannot be done in town.
    exploring: That cannot be done while exploring.
    encounter: That cannot be done with monsters at hand.
    battle: That cannot be done in the middle of a battle.
    game_over: The party is dead.
    victory: The adventure is over.
    defeat: The adventure is over.
  session.action.blocked: "{text}"
  session.ending.unknown: There is no ending {key}.
  session.terrain.unknown: The adventure has no terrain, or kind of terrain, called {key}.
  exploration.move.terrain_refused: "The party cannot go on: {title}. {text}"
  exploration.feature.refused: {by: text, none: Nothing happens., other: "{text}"}
  exploration.feature.used_up:
    by: limit
    for_good: The {feature} does nothing more.
    for_now: The {feature} does nothing more, for now.
  exploration.riddle.asked: "A riddle: “{text}” Answer with `say`, or let the characters `guess`."
  exploration.riddle.none: Nothing here is waiting for an answer.
  exploration.riddle.already_guessed: Nobody can think of another answer on this trip.
  people.person.not_here: There is no such person here.
  people.talk.unwilling: "{person} will not talk now."
  people.talk.no_language: Nobody in the party shares a language with {person}.
  people.topic.no_conversation: The party is talking to nobody.
  people.topic.unknown: That gets no answer from {person}.
  people.topic.refused: "{person}: “{text}”"
  people.offer.declined: That is of no use to {person}.
  people.hiring.impossible:
    by: obstacle
    not_for_hire: "{person} is not for hire."
    refused_today: "{person} has already said no today."
    quit: "{person} will not work for the party again."
    level: "{person} will not serve anyone of a lower level."
    limit: Nobody who could employ {person} has the Charisma for another retainer.
  people.retainer.unknown: That is not one of the party’s retainers.
  session.command.unknown_member: Nobody in the party is {character}.
  session.command.member_incapacitated: "{character} cannot act."
  session.command.no_living_members: Nobody is able to carry it.
  session.command.unknown_location: There is no such place in {dungeon}.
  session.command.out_of_bounds: There is no floor at {x},{y}.
  session.command.no_door: That square has no {direction} door.
  session.command.unknown_item: There is no such item as {item}.
  session.command.unknown_monster: There is no such monster as {monster}.
  session.command.unknown_quest: There is no quest {quest}.
  session.command.unknown_objective: That quest has no objective {objective}.
  session.command.quest_state:
    by: state
    failed: The quest {quest} has failed.
    inactive: The quest {quest} has not begun.
    active: The quest {quest} has already begun.
    completed: The quest {quest} is over.
    last_stage: The quest {quest} is at its last stage.
    objective_visible: The players already know of that objective.
    objective_completed: That objective has been met.
  session.command.bad_amount: That number should be from {least} to {most}.
  session.command.bad_dice: Cannot read {expression}. Dice are written like 2d6+1.
  session.command.encounter_in_progress: Not until this encounter is over.
  session.command.not_in_dungeon: The party is not in a dungeon.

  exploration.party.bad_order: A marching order names every member once.
  exploration.move.cannot_move:
    by: reason
    load: "{character} is carrying too much to move."
    condition: "{character} cannot move, and the party leaves nobody behind."
  exploration.move.blocked: {by: obstacle, wall: "There is a wall to the {direction}.", door: "The {direction} door is shut."}
  exploration.stairs.none: There is no way up, down or onward from this square.
  exploration.transition.gate_refused: {by: text, none: Something bars the way., other: "{text}"}
  travel.way.none:
    by: obstacle
    none_known: The party knows of no way there.
    water: The way there lies over water, and the party has no boat for it.
    already_there: The party is there already.
  travel.route.gate_refused: {by: text, none: The way is barred., other: "{text}"}
  travel.march.must_rest: After a forced march, the party must rest for a day.
  travel.not_outdoors: That can be done only out in the country.
  town.service.none: There is no {service} here.
  exploration.travel.not_at_entrance: The party must be at the way out.
  exploration.action.requires_light: That needs light to see by.
  exploration.door.no_door: There is no door to the {direction}.
  exploration.door.already_open: The {direction} door is open already.
  exploration.door.already_closed: The {direction} door is shut already.
  exploration.door.held_open: The {direction} door will not budge.
  exploration.door.in_the_way: The party is standing in the doorway.
  exploration.door.wedged: The {direction} door is wedged.
  exploration.door.not_wedged: The {direction} door is not wedged.
  exploration.door.no_spike: Nobody has a spike.
  exploration.door.locked: The {direction} door is locked.
  exploration.door.sealed_fast: The {direction} door is held fast by magic.
  exploration.door.stuck: The {direction} door is stuck, and must be forced.
  exploration.door.not_stuck: The {direction} door is not stuck.
  exploration.door.gate_refused: {by: text, none: The door will not open., other: "{text}"}
  exploration.lock.not_a_thief: "{character} cannot pick locks."
  exploration.lock.no_tools: "{character} has no tools to pick it with."
  exploration.lock.not_locked: The {direction} door is not locked.
  exploration.lock.locked_out: "{character} has failed at this lock, and must gain a level to try again."
  exploration.listen.already_tried: "{character} has already listened at this door."
  exploration.search.already_tried: "{character} has already tried that here."
  exploration.trap.not_a_thief: "{character} has no skill with such traps."
  exploration.trap.not_found: No trap has been found on that.
  exploration.trap.already_resolved: That trap is spent.
  exploration.feature.unknown: {by: feature, pile: There is nothing here to take., other: That is not on this square.}
  exploration.feature.emptied: There is nothing to take from that.
  exploration.item.not_carried: "Not at hand: {item}."
  exploration.item.not_equipped: "Not equipped: {item}."
  exploration.give.same_member: "{character} has it already."
  exploration.salvage.not_dead: "{character} is not dead."
  exploration.light.not_burning: "{character} has no flame to put out."
  exploration.light.not_a_source: "That gives no light: {item}."
  exploration.light.no_flame: "{character} has no flame, and nothing to strike one with."

  items.purchase.not_stocked: "Not for sale: {item}."
  items.purchase.insufficient_funds: That costs {price} gp, and there is not enough.
  town.healing.unknown_service: The temple does not offer {service}.
  town.recruit.unknown_class: There is no class called {class_id}.
  town.sell.no_fixed_value: "No merchant can put a price on this: {item}."
  items.equip.not_equippable: "That cannot be worn or wielded: {item}."
  items.equip.armour_forbidden: That class wears no armour.
  items.equip.armour_not_allowed: That class cannot wear {item}.
  items.equip.shield_forbidden: That class cannot use a shield.
  items.equip.weapon_forbidden: The {item} is too big for that class.
  items.equip.weapon_not_allowed: That class cannot use the {item}.
  items.equip.two_handed_with_shield: A shield and a two-handed weapon cannot both be held.
  items.equip.not_usable: That class cannot work the {item}.
  items.ring.hands_full: Two rings are the most that can be worn.
  items.curse.stuck: The {item} is cursed, and will not be put down.
  items.use.not_usable: "{character} can do nothing with the {item}."
  items.use.target_required: The {item} must be aimed at someone.
  items.use.unknown_target: There is no {target} to use it on.
  items.use.battle_only: The {item} can be used like that only in battle.
  items.device.inert: The {item} has no magic left.
  items.device.resting: The {item} will not do that again so soon.
  items.scroll.spent: The scroll is blank.
  items.scroll.no_such_spell: "{spell} is not on that scroll."
  items.scroll.wrong_caster: "{character} cannot cast from that scroll."

  magic.memorize.not_a_caster: "{character} casts no spells."
  magic.memorize.needs_sleep: "{character} must sleep before preparing spells again."
  magic.memorize.unknown_spell: There is no such spell as {spell}.
  magic.memorize.wrong_list: "{spell} is not on that caster's list."
  magic.memorize.divine_reverses_at_cast: A cleric reverses {spell} when casting it, and not before.
  magic.memorize.not_in_book: "{spell} is not in that caster's book."
  magic.memorize.not_reversible: "{spell} has no reversed form."
  magic.memorize.slots_exceeded: That caster can hold only {slots} of level {level}.
  magic.book.not_arcane: "{character} keeps no spell book."
  magic.book.unknown_spell: There is no such spell as {spell}.
  magic.book.wrong_list: "{spell} is not on that caster's list."
  magic.book.duplicate: "{spell} is in the book already."
  magic.book.capacity_exceeded: The book can hold only {slots} of level {level} for now.
  magic.cast.unknown_spell: There is no such spell as {spell}.
  magic.cast.silenced_area: No spell can be spoken here.
  magic.cast.not_memorized: "{character} does not have {spell} memorised in that form."
  magic.cast.caster_incapacitated: "{character} is in no state to cast."
  magic.cast.caster_restrained: "{character} cannot speak and gesture freely."
  magic.cast.anti_magic_shell: No magic can leave {character}'s shell.
  magic.cast.not_reversible: "{spell} has no reversed form."
  magic.cast.unknown_mode: It has no use called {mode}, only {modes}.
  magic.cast.unknown_target: There is no {target} to cast it on.
  magic.cast.target_count:
    by: aim
    self: That works only on its caster.
    creature: "That is aimed at creatures: {expected} of them, or one named as often."
    group: That is aimed at one group of foes.
    friends: That is cast on the whole party.
    square: That is aimed at one square.
    door: That is aimed at one door.
  magic.cast.no_door: There is no such door beside the party.
  magic.cast.out_of_range:
    by: feet
    "0": That needs a touch, from the front rank.
    other: That reaches only {feet} feet.
  magic.turning.not_a_turner: "{character} cannot turn undead."
  magic.turning.caster_incapacitated: "{character} is in no state to turn undead."

  encounter.evade.already_evading: The party is running already.
  encounter.evade.nothing_to_drop: Nobody has any {bait} to drop.
  encounter.parley.mid_pursuit: There is no talking on the run.
  encounter.turning.mid_pursuit: There is no turning undead on the run.

  battle.declaration.roster_mismatch: "A round needs one declaration from each of these: {expected}."
  battle.declaration.unknown_action: "{character} was given an action that does not exist."
  battle.declaration.missing_move: "{character} must say which way to move."
  battle.declaration.missing_spell: "{character} must name a spell."
  battle.declaration.item_unusable: "{character} has no such thing to use in battle."
  battle.declaration.invisible_target: That target cannot be seen.
  battle.declaration.unknown_group: "{character} has named foes who are not there."
  battle.declaration.cannot_move: Someone cannot move, so the party cannot.
  battle.declaration.will_not_fall_back: "{character} will not fall back."
  battle.declaration.formation_split: "The party falls back as one: {chosen_by} would, but not {others}."
  battle.declaration.no_target: "{character} has nobody in sight to attack."
  battle.declaration.weapon_not_wielded: "{character} does not have that weapon in hand."
  battle.declaration.not_in_front_rank: "{character} is not in the front rank."
  battle.declaration.needs_grid: That needs a battle on the grid.
  battle.declaration.no_way_to_cell: "{character} has no way to get there."
  battle.declaration.no_doorway: There is no doorway at the party's back.
  combat.attack.no_line_of_sight: "{character} cannot see that from there."
  magic.cast.no_wall: "That needs a wall: say which way."
  magic.cast.cooling_down: "{spell} cannot be cast again yet."
  items.throw.cursed: The {item} will not leave the hand.
  items.throw.no_room: There is no room to throw anything {direction}.
  combat.attack.out_of_reach: "{character} must close first."
  combat.attack.out_of_range: They are too near or too far for {character}'s missile.
  combat.attack.reload: "{character} is reloading."
  combat.attack.no_ammunition: "{character} has nothing to shoot."
  combat.attack.attacker_incapacitated: "{character} is in no state to attack."
  combat.attack.attacker_blind: "{character} cannot see to attack."
