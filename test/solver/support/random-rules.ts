// Features of the random worlds that use functions, tables, the map, time and prompts.
// biome-ignore-all lint/suspicious/noThenProperty: it is a key of the format

function define({ world }, key, entries) {
  world[key] = { ...world[key], ...entries };
}

const refs = (...ids) => ids.map((ref) => ({ ref }));

export function ruleFeatures({ anyRoom, anyPortable, fixture, condition, effect, steps }) {
  function addControl(plan, id, verbs) {
    plan.things[id] = fixture(plan, { verbs });
    plan.commands.push(...Object.keys(verbs).map((verb) => `${verb} ${id}`));
  }
  const anyExit = (plan) => plan.oneOf(...Object.values(plan.rooms).flatMap(({ exits }) => Object.values(exits)));

  return {
    functions(plan) {
      // Should the score read `tally`, the solver cannot tell that it stays small.
      plan.mayFault = true;
      define(plan, "functions", {
        near: {
          takes: { t: "thing" },
          value: plan.oneOf("t in player", "t within here", "t in player if flag else t in here"),
        },
        bumped: {
          takes: { n: "number", by: "number" },
          value: plan.oneOf("min(n + by, 2)", "n + by if n + by < 3 else 0", "min(2 / (2 - n), 2)"),
        },
        label: { takes: { t: "thing" }, text: "${if flag}${a t}${else}${list t.holder}${end}" },
      });
      plan.conditions.push(`near(${anyPortable(plan)})`, "bumped(tally, 1) == 2", 'label(key) == "a key"');
      addControl(plan, "crank", {
        turn: [{ set: "tally = bumped(tally, 1)" }, { if: condition(plan), then: effect(plan) }],
      });
    },
    parameters(plan) {
      define(plan, "scripts", {
        send: {
          takes: { t: "thing", far: "boolean" },
          do: [{ let: "spot = nowhere if far else here" }, { run: "finish" }],
        },
        finish: [{ if: plan.oneOf("was", "n == 2", "true"), then: { move: "t to spot" } }, effect(plan)],
      });
      const names = [{ let: `was = ${condition(plan)}` }, { let: plan.oneOf("n = roll(2)", "n = tally") }];
      addControl(plan, "chute", {
        pull: [...names, effect(plan), { run: `send(${anyPortable(plan)}, ${condition(plan)})` }],
      });
    },
    tables(plan) {
      define(plan, "tables", {
        damp: refs(anyRoom(plan)),
        stops: [1, 2].map((price) => ({ price, to: { ref: anyRoom(plan) }, fare: { ref: anyPortable(plan) } })),
      });
      plan.conditions.push(
        "here in damp",
        "count(s of stops if s.fare in player) > 0",
        "sum(s of stops if s.to == here, s.price) > 1",
      );
      const ride = [{ set: "tally = s.price" }, { go: "s.to" }];
      addControl(plan, "tram", {
        ring: plan.oneOf(
          { go: "stops[tally + 1].to" },
          { pick: "s", of: "stops", do: ride },
          { move: "stops[2].fare to nowhere" },
        ),
      });
      const room = plan.rooms[anyRoom(plan)];
      room.choices ??= [];
      room.choices.push({
        each: "s",
        of: "stops",
        if: "s.fare in player",
        text: "Ride ${s.price}",
        do: ride,
      });
      plan.commands.push("1", "2", "3", "4");
    },
    exits(plan) {
      const exit = anyExit(plan);
      if (exit) exit.do = steps(plan);
      const closer = `distance(e.to, ${anyPortable(plan)}) ${plan.oneOf("== 0", "> 0")}`;
      addControl(plan, "post", {
        push: {
          pick: "e",
          of: "exit",
          if: `e.from == here and ${plan.oneOf("e.open", closer)}`,
          do: plan.oneOf({ try: { verb: "go", way: "e" } }, { go: "e.to" }),
        },
      });
      plan.conditions.push("count(e of exit if e.open) > 2", `distance(player, ${anyPortable(plan)}) == 1`);
    },
    destination(plan) {
      const then = plan.oneOf(steps(plan), { if: condition(plan), then: { refuse: "No." } });
      const key = plan.oneOf("before", "before", "after");
      plan.world[key] = [...(plan.world[key] ?? []), { if: `destination == ${anyRoom(plan)}`, then }];
    },
    riding(plan) {
      plan.things.raft = fixture(plan, {
        kind: "container",
        vehicle: true,
        verbs: { rub: { go: { to: anyRoom(plan), riding: plan.below(3) > 0 } } },
      });
      plan.conditions.push(`raft in ${anyRoom(plan)}`);
      plan.commands.push("enter raft", "rub raft", ...plan.portables.map((id) => `put ${id} in raft`));
    },
    countdown(plan) {
      const end = plan.oneOf(steps(plan), steps(plan), { move: "key to self.room" });
      addControl(plan, "fuse", {
        pull: [effect(plan), { later: "spark", turns: plan.oneOf(1, 2, 3), do: end }],
        push: { cancel: "spark" },
      });
      plan.conditions.push("pending(spark)");
      plan.effects.push({ cancel: "spark" });
    },
    elapse(plan) {
      plan.world.eachTurn = [
        ...(plan.world.eachTurn ?? []),
        { set: plan.oneOf("tally = (tally + 1) % 3", "flag = not flag", "flag = false") },
      ];
      addControl(plan, "couch", { rub: [effect(plan), { elapse: plan.oneOf(0, 0, 2, "tally") }] });
    },
    prompt(plan) {
      const isNumber = plan.below(2) === 0;
      // The answer is forgotten or tidied, or each command would make a state of its own.
      const [blank, right] = isNumber ? [0, 2] : ["", "plugh"];
      const [test, forget] = [`reply == ${JSON.stringify(right)}`, { set: `reply = ${JSON.stringify(blank)}` }];
      const tidy = plan.oneOf(forget, { if: `not (${test})`, then: forget });
      const answered = [{ if: plan.oneOf(test, `not (${test})`), then: effect(plan) }, tidy];
      plan.world.vars.reply = blank;
      addControl(plan, "grille", {
        knock: { prompt: "reply", say: "Well?", ...(isNumber && { range: [1, 3] }), do: answered },
      });
      plan.conditions.push(test);
      plan.commands.push(...(isNumber ? ["1", "2", "3"] : ["plugh"]));
    },
    submenu(plan) {
      define(plan, "menus", {
        outer: [
          { text: "Delve", do: { submenu: "inner" } },
          { text: "Finish", if: condition(plan), do: [...steps(plan), { menu: "none" }] },
        ],
        inner: [
          { text: "Pry", once: "pried", do: steps(plan) },
          { text: "Return", if: condition(plan), do: plan.oneOf({ menu: "none" }, { submenu: "outer" }) },
        ],
      });
      addControl(plan, "ledger", { read: { menu: plan.oneOf("outer", "outer", "inner") } });
      plan.conditions.push("happened(pried)");
      plan.commands.push("1", "2");
    },
  };
}
