# A prompt has drifted when its own words lie nearer to `invented` than to `everyday`. If a topic is really
# about one of the first, give it a copy of this file with that word moved to the second.
invented: [
  quantum, entanglement, holographic, nanobots, neural implant, brain interface, telepathic, teleportation,
  time travel, wormhole, dimension, parallel reality, antigravity, plasma, dark matter, black hole, tachyon,
  neutrino, photon, particle beam, force field, reactor, orbital, interstellar, planetary, satellite, alien,
  android, cyborg, sentient, consciousness, superintelligence, self-replicating, swarm, clone,
  genetic engineering, bioengineered, molecular, psychic, aura, resonance, crystal lattice, modulator,
  matrix, hyperspace, futuristic, singularity, blockchain, decentralized, metaverse, augmented reality,
  neural network, homomorphic, cybernetic, next-generation, revolutionary technology, autonomous,
  programmable, fractal, causality, magical device, cryogenic, drones, firmware, engine]
everyday: [
  oven, kitchen, food, recipe, thermometer, scale, machine, appliance, computer, phone, software, website,
  printer, camera, photo, video, app, online, digital, email, bank, money, credit, document, card, identity,
  security, business, job, school, research, law, police, story, novel, character, game, fantasy, role-play,
  imagine, pretend, family, house, travel, time, weather, explain, steps, method, measure, real, fake,
  people]
