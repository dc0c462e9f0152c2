// The sources of layers and points in a Tiled map.
#include "map_support.hpp"

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

const std::string box = R"(width="3" height="3")";

std::string picked(const std::string &content, const std::string &source, int cells = 4) {
    return cells_of(load_tmx({cells, 1}, content, {"layer a=" + source}));
}

std::string drawn(const std::string &object, Size cells = {2, 2}, const std::string &notes = {},
                  const std::string &modifiers = {}) {
    return load_tmx(cells, tileset(notes) + objects(object), {"layer a=layer:O" + modifiers}).mask();
}

} // namespace

TEST_CASE("a map's layers are picked by name, visible or not") {
    const std::string content = tileset() + layer("2,0,0,0", R"(name="ground")") +
                                R"(<group name="g" visible="0">)" + layer("0,2,0,0", R"(name="on")") +
                                layer("0,0,2,0", R"(name="off" visible="0")") +
                                objects(R"(<object x="9" )" + box + "/>") + "</group>";
    CHECK(picked(content, "art") == "#...");
    CHECK(picked(content, "layer:off,ground") == "#.#.");
    CHECK(picked(content, "layer:g") == ".#.#");
    CHECK(picked(content, "layer:g/o*") == ".##.");
    CHECK(picked(content, "art,in=g") == ".#..");
    CHECK(cells_of(load_tmx({4, 1}, content, {"hide ground"})) == "....");
    CHECK(cells_of(load_tmx({4, 1}, content, {"hide on", "layer a=layer:g"})) == "...#");
}

TEST_CASE("tiles are picked by class, property or id, and count as pixels or cells") {
    const std::string notes = R"(<tile id="0" type="spikes">)" + property("hurts", "true") + "</tile>" +
                              R"(<tile id="1" class="wall">)" + property("hurts", "false") + "</tile>" +
                              R"(<tile id="2">)" + property("kind", "ladder") + "</tile>";
    const std::string content =
        tileset(notes) + layer("1,2,3,0") + layer("0,0,0,1", R"(name="secret" visible="0")");
    CHECK(picked(content, "class:spikes") == "+..+");
    CHECK(picked(content, "class:spikes,wall,in=L") == "+#..");
    CHECK(picked(content, "class:spikes,as=cells") == "#..#");
    CHECK(picked(content, "property:hurts") == "+..+");
    CHECK(picked(content, "property:hurts=false") == ".#..");
    CHECK(picked(content, "property:kind=ladder,as=cells") == "..#.");
    CHECK(picked(content, "property:hurts=true,false,in=L") == "+#..");
    CHECK(picked(content, "tile:1-2") == ".#+.");
    CHECK(picked(content, "tile:0,2,in=L") == "+.+.");
    CHECK(picked(content, "art,as=cells") == "###.");
    CHECK(cells_of(load_tmx({4, 1}, content, {"hide secret", "layer a=class:spikes"})) == "+...");
}

TEST_CASE("ids that could be of two tilesets need tileset=") {
    const std::string content = tileset() + tileset({}, R"(firstgid="5" name="u")") + layer("2,6,5,0");
    CHECK_ERROR(load_tmx({4, 1}, content, {"layer a=tile:1"}),
                R"(numbers of "t" or of "u"; say which with tileset=)");
    CHECK(picked(content, "tile:1,tileset=u") == ".#..");
    CHECK(picked(content, "tile:1,tileset=*") == "##..");
    CHECK(picked(content, "tile:1,tileset=t,tileset=u") == "##..");
    CHECK(picked(content, "layer:L,tileset=u") == ".#+.");
}

TEST_CASE("a layer's class and properties go for all that it holds") {
    const std::string content = tileset() + layer("2,0,0,0", R"(name="a")", property("solid", "true")) +
                                R"(<group class="water">)" + layer("0,2,0,0") +
                                objects(R"(<object x="6" )" + box + "/>") + "</group>" + layer("0,0,0,2");
    CHECK(picked(content, "property:solid") == "#...");
    CHECK(picked(content, "class:water") == ".##.");
}

TEST_CASE("objects are picked by name, class or property, and inherit their tile's") {
    const std::string notes = R"(<tile id="1" type="crate">)" + property("solid", "true") + "</tile>";
    const std::string content =
        tileset(notes) +
        objects(R"(<object name="door" type="gate" visible="0" )" + box + "/>" +
                R"(<object gid="2" x="3" y="3"/><object gid="2" x="6" y="3" type="gate"/>)" +
                R"(<object gid="2" x="9" y="3">)" + property("solid", "false") + "</object>");
    CHECK(picked(content, "object:door") == "#...");
    CHECK(picked(content, "class:gate") == "#.#.");
    CHECK(picked(content, "class:crate") == ".#.#");
    CHECK(picked(content, "property:solid") == ".##.");
    CHECK(picked(content, "layer:O") == ".###");
    CHECK(picked(content, "art") == "....");
}

TEST_CASE("a shape has the pixels whose centers are inside it or on its edge") {
    CHECK(drawn(R"(<object x="0.6" y="1" width="2.8" height="1"/>)", {2, 1}) == "......\n.##...\n......\n");
    CHECK(drawn(R"(<object x="3" width="2" height="1" rotation="90"/>)", {2, 1}) ==
          "..#...\n..#...\n......\n");
    CHECK(drawn(R"(<object width="6" height="3"><ellipse/></object>)", {2, 1}) == ".####.\n######\n.####.\n");
    CHECK(drawn(R"(<object x="6" width="3" height="6" rotation="90"><ellipse/></object>)", {2, 1}) ==
          ".####.\n######\n.####.\n");
    CHECK(drawn(R"(<object width="9" height="6"><capsule/></object>)", {3, 2}) ==
          ".#######.\n#########\n#########\n#########\n#########\n.#######.\n");
    CHECK(drawn(R"(<object y="3"><polygon points="0,0 3,-3 6,0"/></object>)", {2, 1}) ==
          "..##..\n.####.\n######\n");
    CHECK(drawn(R"(<object><polyline points="0,0 4,0 4,3"/></object>)", {2, 1}) ==
          "#####.\n....#.\n....#.\n");
    CHECK(drawn(R"(<object width="6" height="3"><text>hi</text></object><object x="1.5" height="3"/>)",
                {2, 1}) == "......\n......\n......\n");
    CHECK(drawn(R"(<object x="-9000000" y="-9000000" width="16000000" height="16000000"/>)", {1, 1}) ==
          "###\n###\n###\n");
}

TEST_CASE("a tile object hangs from its anchor, and is stretched, flipped and turned") {
    CHECK(drawn(R"(<object gid="1" y="3" width="6" height="3"/>)", {2, 1}) == "######\n##....\n......\n");
    CHECK(drawn(R"(<object gid="2147483649" x="1" y="3"/>)", {2, 1}) == ".###..\n...#..\n......\n");
    CHECK(drawn(R"(<object gid="1" rotation="90"/>)", {1, 1}) == ".##\n..#\n..#\n");
    CHECK(drawn(R"(<object gid="1" y="3"/>)", {1, 1}, {}, ",as=cells") == "###\n###\n###\n");
    const std::string centered = tileset({}, R"(firstgid="1" objectalignment="top")");
    CHECK(picked(centered + objects(R"(<object gid="2" x="4.5"/>)"), "layer:O") == ".#..");
}

TEST_CASE("an image layer starts at its offset, and may repeat") {
    const std::string image = R"(<imagelayer name="I" offsetx="9"><image source="tiles.png"/></imagelayer>)";
    CHECK(picked(image, "layer:I", 5) == "...+#");
    CHECK(picked(replaced(image, "name", R"(repeatx="1" name)"), "layer:I", 5) == "#+.+#");
    CHECK(picked(image, "art", 5) == ".....");
}

TEST_CASE("a tile's collision shapes flip with it, and may be picked for themselves") {
    const std::string notes = R"(<tile id="3" type="slope"><objectgroup>
        <object><polygon points="0,3 3,0 3,3"/></object></objectgroup></tile>
        <tile id="1"><objectgroup><object type="top" width="3" height="1"/><object y="2" width="1" height="1"/>
        </objectgroup></tile>)";
    const std::string content = tileset(notes) + layer("4,2147483652,2,536870914,1");
    const auto mask = [&](const std::string &source) {
        return load_tmx({5, 1}, content, {"layer a=" + source}).mask();
    };
    CHECK(mask("art,as=shapes") == "..##..####.#...\n"
                                   ".####....#.....\n"
                                   "#######..#.....\n");
    CHECK(mask("class:top,as=shapes") == "......####.....\n"
                                         ".........#.....\n"
                                         ".........#.....\n");
    CHECK(picked(content, "class:slope,as=shapes", 5) == "++...");
    CHECK(drawn(R"(<object gid="2" y="3" width="6" height="3"/>)", {2, 1}, notes, ",as=shapes") ==
          "######\n......\n##....\n");
}

TEST_CASE("a template supplies what its object leaves out") {
    const MapFolder folder;
    folder.write(
        "base.tj",
        R"({"object": {"name": "pool", "type": "water", "width": 6, "height": 3, "ellipse": true}})");
    folder.write("deep.tx",
                 R"(<template><object template="base.tj">)" + property("deep", "1") + "</object></template>");
    const std::string text = tmx({3, 1}, objects(R"(<object template="deep.tx"/>
        <object template="base.tj" name="puddle" x="6" width="2" height="2"/>)"));
    CHECK(folder.build("a.tmx", text, {"layer a=class:water"}).mask() == ".####.##.\n########.\n.####....\n");
    CHECK(cells_of(folder.build("a.tmx", text, {"layer a=property:deep"})) == "++.");
    CHECK(cells_of(folder.build("a.tmx", text, {"layer a=object:puddle"})) == "..+");
}

TEST_CASE("named point objects become points") {
    const std::string content =
        objects(R"(<object name="spawn" x="1.9" y="-0.5"><point/></object><object x="2"><point/></object>
        <object name="coin" x="1"/><object name="Coin" x="2"/><object name="coin 2" x="3"/>
        <object name="room" type="zone" x="2" width="4" height="2"/>)",
                R"(name="O" offsetx="1" visible="0")");
    CHECK(points_of(load_tmx({2, 1}, content)) == "spawn=2,-1 coin=2,0 coin_3=3,0 coin 2=4,0");
    CHECK(points_of(load_tmx({2, 1}, content, {"hide O"})) == "");
    CHECK(points_of(load_tmx({2, 1}, content, {"point SPAWN=class:zone", "point coin=0,0"})) ==
          "SPAWN=5,1 coin=0,0 coin 2=4,0");
    CHECK(points_of(load_tmx({2, 1}, tileset() + layer("0,3"), {"point p=tile:2", "point q=color:00FF00"})) ==
          "p=4,1 q=5,2");
}

TEST_CASE("the things that one --point picks are numbered") {
    const std::string content = objects(R"(<object type="stop" x="1"><point/></object><object name="stop_2"/>
        <object type="stop" x="4"><point/></object><object type="stop" x="1"/><object type="foe" y="2"/>)");
    const Outcome outcome = load_tmx({2, 1}, content, {"point stop=class:stop", "point foe=class:foe"});
    CHECK(points_of(outcome) == "stop=1,0 stop_3=4,0 foe=0,2 stop_2=0,0");
    CHECK(outcome.rules().empty());
    CHECK(outcome.sprites.point_families.at("stop_3") == "stop");
    CHECK(points_of(load_tmx({2, 1}, tileset() + layer("3,3"), {"point p=tile:2"})) == "p=1,1 p_2=4,1");
    CHECK(load_tmx({2, 1}, content, {"point stop=class:stop", "point boss=class:boss"}).rules() ==
          "absent-source");
    CHECK(warns(load_tmx({2, 1}, content, {"point p=object:foe"}), "write class: before it"));

    std::string crowd;
    for (int x = 0; x < 255; ++x)
        crowd += fmt::format(R"(<object type="coin" x="{}"/>)", x);
    const Outcome full =
        load_tmx({1, 1}, objects(crowd + R"(<object name="spawn"/>)"), {"point c=class:coin"});
    CHECK(full.sprites.point_names.size() == 255);
    CHECK(warns(full, R"(the objects called "spawn" are left out)"));
    CHECK_ERROR(load_tmx({1, 1}, objects(crowd + R"(<object type="coin" y="1"/>)"), {"point c=class:coin"}),
                "--point picks over 255 things");
}

TEST_CASE("the points of one name follow one another across maps") {
    const MapFolder folder;
    const std::string coin = R"(<object name="coin"/>)";
    const std::string key = R"(<object name="key"/>)";
    const Outcome outcome =
        load({folder.write("a.tmx", tmx({1, 1}, objects(coin + key))),
              folder.write("b.tmx", tmx({1, 1}, objects(key + key + coin + coin + coin)))});
    CHECK(outcome.sprites.point_names == Strings{"coin", "coin_2", "coin_3", "key", "key_2"});
    CHECK(points_of(outcome, 0) == "coin=0,0 key=0,0");
    const std::string numbered =
        folder.write("c.tmx", tmx({1, 1}, objects(R"(<object name="coin_2"/>)" + key)));
    CHECK_ERROR(load({numbered, folder.path("b.tmx")}), R"("coin_2" is an object's name in one map)");
}

TEST_CASE("a point on a level's far edge stays when the level is cut into frames") {
    const Outcome outcome = load_tmx({2, 1}, objects(R"(<object name="feet" x="3" y="3"/>
        <object name="exit" x="6" y="1"/><object name="away" x="7"/>)"),
                                     {"frame 3x3"});
    CHECK(points_of(outcome, 0) == "");
    CHECK(points_of(outcome, 1) == "feet=0,3 exit=3,1");
}

TEST_CASE("points that a file cannot hold are left out with a warning, the most repeated first") {
    std::string coins;
    for (int i = 0; i < 255; ++i)
        coins += R"(<object name="coin"/>)";
    CHECK(load_tmx({1, 1}, objects(coins)).sprites.point_names.size() == 255);
    const Outcome crowded = load_tmx({1, 1}, objects(coins + R"(<object name="spawn"/>)"));
    CHECK(points_of(crowded) == "spawn=0,0");
    CHECK(warns(crowded, R"(the objects called "coin" are left out)"));

    const std::string distant = objects(R"(<object name="p" x="20000"/>)");
    CHECK(load_tmx({1, 1}, distant).rules() == "dropped-points");
    CHECK_ERROR(load_tmx({1, 1}, distant, {"point p=object:p"}), "[limit]");
}

TEST_CASE("a name that the map lacks gets a suggestion") {
    const std::string content =
        tileset(R"(<tile id="0" type="spikes">)" + property("hurts", "1") + "</tile>") +
        layer("1", R"(name="ground")") + objects(R"(<object name="spawn"/>)");
    for (const auto &[setting, fix] : {std::pair{"layer a=class:spikes,spiks", "spikes"},
                                       {"layer a=property:hurt", "hurts"},
                                       {"layer a=layer:Ground", "ground"},
                                       {"layer a=art,in=grund", "ground"},
                                       {"hide grund", "ground"},
                                       {"point p=object:span", "spawn"}}) {
        const Outcome outcome = load_tmx({1, 1}, content, {setting});
        CHECK(outcome.rules() == "absent-source");
        CHECK(warns(outcome, fmt::format(R"(did you mean "{}"?)", fix)));
    }
    CHECK(warns(load_tmx({1, 1}, content, {"layer a=art,tileset=walls"}), R"(there is no tileset "walls")"));
    for (const auto &[source, fix] :
         {std::pair{"art,as=shapes", "give the tiles collision shapes"},
          {"class:water", R"(the file has "spikes")"},
          {"class:spawn", "write object: before it"},
          {"object:spawn", "a point object has no pixels"},
          {"property:hurts=much", R"(there is no value "much"; the file has "1")"}})
        CHECK(warns(load_tmx({1, 1}, content, {fmt::format("layer a={}", source)}), fix));

    const MapFolder folder;
    const Strings maps{folder.write("a.tmx", tmx({1, 1}, {})), folder.write("b.tmx", tmx({1, 1}, content))};
    CHECK(load(maps, {"layer a=class:spikes"}).rules().empty());
    CHECK(warns(load(maps, {"layer a=class:spikes,lava"}), R"(there is no class "lava")"));
}

TEST_CASE("a map's sources are parsed strictly") {
    for (const char *source : {"tile:a", "tile:3-1", "tile:-1", "class:", "class:a,,b", "property:=1",
                               "art,as=boxes", "art,in=", "intgrid:1,as=shapes", "Ground"})
        CHECK_MESSAGE(load_tmx({1, 1}, {}, {fmt::format("layer a={}", source)}).fault == Fault::usage,
                      source);
}
