lore:
  # Rumours. Each character starts with one.
  sugar:
    text: The Dame's bees never stung a caller who brought sugar.
    rumour: true
  the_lease:
    text: The steward's lease runs for the Dame's lifetime, and not an hour longer.
    rumour: true
  smoke:
    text: The Dame never went down to the comb without first seeing to the damper in the smoke house.
    rumour: true
  three_thieves:
    text: Three thieves once went for her gold. The bees could not carry them out, and walled them up past the cistern.
    rumour: true
    points_to: cistern
  pear_tree_ghost:
    text: A ghost in an apron haunts the old pear tree in the Hanger. It has been stealing turnips.
    rumour: true
  the_coast:
    text: The Dame dismissed her servants, and they have all gone to the coast.
    rumour: true
    truth: false
  backwards:
    text: Bees will not sting anyone who walks backwards.
    rumour: true
    truth: false
  chapel_gold:
    text: Sixty years of honey money is bricked up behind the painting in the chapel.
    rumour: true
    truth: false
    points_to: chapel

  # What must be found out.
  the_dame_says:
    text: The household obeys any order that begins with the words ‘The Dame says’.
  nine_names:
    text: The nine dead servants will be still for anyone who reads out their names.
  the_clock:
    text: Crake keeps the house key and the rents behind the clock in his parlour.
    reveals: closet_panel
  the_scythe:
    text: Crake has rigged a scythe in the passage behind the wreathed door.
    warns: scythe
  the_wages:
    text: The wages are behind the shelf on the west wall of the cold store.
    reveals: wages_door
  the_plug:
    text: The passage north of the cistern ends in a plug of resin, with a room behind it.
    reveals: resin_plug
