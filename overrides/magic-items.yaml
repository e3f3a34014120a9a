# Magic items whose table and page give them different names.
magic_items:
  ring_of_control_animals: {see: Ring of Controlling Animals, aliases: [Ring of Controlling Animals]}
  ring_of_control_humans: {see: Ring of Controlling Humans, aliases: [Ring of Controlling Humans]}
  ring_of_control_plants: {see: Ring of Controlling Plants, aliases: [Ring of Controlling Plants]}
  ring_of_protection_plus_1: {see: Ring of Protection, aliases: [Ring of Protection]}
  ring_of_protection_plus_1_5_radius: {see: "Ring of Protection, 5’ Radius", aliases: ["Ring of Protection, 5’ Radius"]}
