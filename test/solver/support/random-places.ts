// Features of the random worlds: things under, behind and part of others, views, and people who act.

/** A thing that can be carried can be offered to whatever the other features bring. */
const offeringsOf = (id) => [
  ...["well", "chest", "plate", "socket", "urn"].map((to) => `put ${id} in ${to}`),
  `give ${id} to monk`,
];

export const placeFeatures = ({ anyRoom, anyPortable, fixture, condition, effect, steps }) => ({
  hidingPlace(plan) {
    const [id, place] = [anyPortable(plan), plan.oneOf("under", "behind")];
    const lid = plan.oneOf({}, {}, { kind: "container", open: false }, { edible: true });
    const verbs = plan.oneOf({}, { examine: "Worn." }, { [`look_${place}`]: [...steps(plan), { run: "default" }] });
    plan.things.mat = { in: anyRoom(plan), fixed: plan.oneOf(true, false), verbs, ...lid };
    plan.things.mat.places = [place];
    if (plan.below(4) > 0)
      plan.finishing.push(() => Object.assign(plan.things[id], { in: "mat", place, spot: undefined }));
    plan.commands.push(...offeringsOf("mat"));
    plan.conditions.push(`${id}.place == "${place}"`, `${id} in mat`, `sees(${id})`);
    plan.effects.push({ move: `mat to ${plan.oneOf("nowhere", anyRoom(plan))}` });
    plan.commands.push(
      `look ${place} mat`,
      ...["search", "take", "drop", "eat", "open", "close"].map((verb) => `${verb} mat`),
    );
    plan.commands.push(...plan.portables.flatMap((each) => [`put ${each} ${place} mat`, `put ${each} in mat`]));
  },
  part(plan) {
    plan.things.radio = { kind: "container", in: anyRoom(plan), locked: true, fixed: plan.oneOf(true, false) };
    plan.things.knob = { in: "radio", place: "part", verbs: { turn: steps(plan) } };
    plan.things.slot = fixture(plan, { verbs: { "use -> knob": steps(plan) } });
    plan.conditions.push("knob within player", 'knob.place == ""');
    plan.effects.push({ move: "knob to here" });
    plan.commands.push(...["radio", "knob"].flatMap(offeringsOf));
    plan.commands.push("turn knob", "take knob", "drop knob", "take radio", "drop radio", "use knob on slot");
  },
  view(plan) {
    plan.rooms.isle = { exits: {}, dark: plan.oneOf(false, false, "flag") };
    plan.rooms.hall.view = plan.oneOf("isle", { room: "isle", if: condition(plan) }, ["isle", "yard"]);
    plan.things.gull = {
      in: "isle",
      verbs: { examine: steps(plan), smell: effect(plan) },
      far: { wave: steps(plan), "throw -> key": [{ move: "key to isle" }, effect(plan)] },
    };
    plan.conditions.push("sees(gull)");
    plan.commands.push(
      ...["examine", "smell", "wave", "take", "drop"].map((verb) => `${verb} gull`),
      "throw key at gull",
    );
  },
  servant(plan) {
    const obeys = plan.oneOf("true", "flag", 'verb != "go"', `target != ${anyPortable(plan)}`);
    const verbs = plan.oneOf({}, { order: "Yes?" });
    plan.things.page = { kind: "person", in: anyRoom(plan), obeys, verbs };
    plan.conditions.push("key in page", "actor == page", "page in yard");
    const deeds = ["north", "south", "pull altar", ...plan.portables.flatMap((id) => [`take ${id}`, `drop ${id}`])];
    plan.commands.push(...deeds.map((deed) => `page, ${deed}`), "follow page");
    plan.givesOrders = true;
  },
  errand(plan) {
    const deed = plan.oneOf(
      { verb: "take", target: anyPortable(plan) },
      { verb: "give", target: "player", item: anyPortable(plan) },
      { verb: "go", direction: plan.oneOf("north", "south") },
      { verb: "pull", target: "altar" },
    );
    plan.things.imp = { kind: "person", in: anyRoom(plan) };
    plan.things.gong = fixture(plan, {
      verbs: { hit: [{ try: { who: "imp", ...deed } }, ...plan.oneOf([], [effect(plan)])] },
    });
    plan.conditions.push("key in imp", "actor == imp", "imp in here");
    plan.commands.push("hit gong");
  },
  warder(plan) {
    const [one, other] = plan.doorways.pop() ?? [];
    if (!one) return;
    one.door = other.door = "portcullis";
    plan.things.portcullis = { kind: "door", locked: true, key: "pass" };
    plan.things.pass = { in: plan.oneOf("warder", "warder", "nowhere") };
    const walk = { who: "self", toward: anyRoom(plan), doors: true };
    plan.things.warder = { kind: "person", in: anyRoom(plan), eachTurn: { if: condition(plan), then: { walk } } };
    plan.conditions.push("portcullis.open", "warder in here");
    plan.commands.push("open portcullis", "close portcullis", "follow warder");
  },
});
