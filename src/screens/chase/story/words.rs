//! The words of the trail. The names of its rounds are in `assets/trail.txt`.

crate::phrases! {
    Story;

    Rooftops: "屋脊", "Rooftops"; // bold
    RooftopsOpening: "县令抢走了村里的夜明珠。今夜，你去取回来。", "The magistrate has seized your village's night pearl. Tonight you take it back.";
    RooftopsClosing: "只有一只猫看见你。前面是满街灯火。", "Only a cat has seen you pass. Ahead lies a street of lanterns.";
    Market: "夜市", "Night market"; // bold
    MarketOpening: "人多的地方，最好藏身。", "A crowd is the best place to hide.";
    MarketClosing: "卖面的老伯悄声说：走水路。", "An old noodle seller whispers: go by water.";
    Canal: "运河", "Canal"; // bold
    CanalOpening: "换了一船又一船，直奔县衙后门。", "Boat by boat, you make for the magistrate's back door.";
    CanalClosing: "水门虚掩着。", "Someone has left the water gate ajar.";
    Garden: "园林", "Garden"; // bold
    GardenOpening: "县令的园子里，条条小路都绕圈。", "In the magistrate's garden, every path runs in a circle.";
    GardenClosing: "池塘那头，门缝里透出一点光。", "Beyond the pond, a pale light leaks under a door.";
    Treasury: "库房", "Treasury"; // bold
    TreasuryOpening: "夜明珠就在这些箱子中间。", "The pearl is somewhere among these chests.";
    TreasuryClosing: "夜明珠到手了。这时，一只花瓶倒了。", "The pearl is in your hands. Then a vase falls.";
    Temple: "古寺", "Temple"; // bold
    TempleOpening: "追兵四起，寺里的僧人什么也不问。", "The hunt is on, but the monks ask no questions.";
    TempleClosing: "珠光透出了布袋，此地不宜久留。", "The pearl shines through your sack. You cannot stay.";
    DrumTower: "鼓楼", "Drum tower"; // bold
    DrumTowerOpening: "鼓声一响，全城的官兵都醒了。", "The great drum wakes every guard in the city.";
    DrumTowerClosing: "五更已到，只剩城墙了。", "The drum sounds the last watch. Only the wall is left.";
    Wall: "城墙", "City wall"; // bold
    WallOpening: "东方发白，还剩最后一道门。", "The sky is paling, and one gate remains.";
    WallClosing: "你出了城，带着夜明珠回家去。追了一夜的官兵，也该睡了。", "You are out, and the pearl is going home. The guard can sleep at last.";

    ForkIs: "两条路一样近时，他走哪条说不准。先让他选，你再应对。", "With two equally short ways, he may take either. Make him choose, then answer.";
    TempoIs: "绕三格一圈回到原处，等于停了一步。他不得不先走，路就让开了。", "A loop of three brings you back with a move lost. Now he must go first, and the way opens.";
    LassoIs: "带他绕一大圈。等你回到原处，挡路的官兵已落在身后。", "Lead him round a long loop. When you are back, he is behind you.";
    PairsAre: "一招不够了。先用一招，为下一招创造机会。", "One idea is no longer enough. Use the first to set up the second.";
    AsTheGuard: "知己知彼：这一局你当官兵。守住城门，抓住小偷。", "Know your enemy: play the guard. Keep the thief from the gate, and catch him.";
    MazeIs: "假路更多了。动身之前，先推演一遍。", "More of the ways are false now. Sketch before you step.";

    Chapter: "第 {0} 章 · {1}", "Chapter {0} · {1}"; // bold
    Continue: "继续", "Continue"; // bold
    ChapterFigures: "已过 {0}/{1} 关 · ★ {2}/{3}", "Solved {0}/{1} · ★ {2}/{3}";
    ToNextChapter: "再过 {0} 关，开启下一章", "Solve {0} more to open the next chapter";
    ChapterLocked: "尚未开启：还要在第 {0} 章再过 {1} 关。", "Closed. Solve {1} more in chapter {0}.";
    ChapterOpens: "第 {0} 章已开启！", "Chapter {0} is open!";
    ChapterEnds: "第 {0} 章 · 完", "End of chapter {0}"; // bold
    LastGate: "最后一道门开了！", "The last gate is open!";
    TrailDone: "全部过关！共 {0} 星", "The trail is done, with {0} {0|star|stars}!";
    Dawn: "天亮了", "Dawn"; // bold
    PearlIsHome: "夜明珠回了家", "The pearl is home";
    JourneyFigures: "已过 {0}/{1} 关 · 三星 {2} 关", "Solved {0}/{1} · {2} with three stars";
    NewTrail: "全新关卡", "A new trail";
    TrailIsNew: "闯关换了新关卡。你的星星都在“旧版关卡”里。", "The trail has new rounds. Your stars are under Old trail.";
    OldTrail: "旧版关卡", "Old trail"; // bold
    OldTrailIs: "这些关卡已不在闯关里。星星还在，也还能玩。", "These rounds have left the trail. They keep their stars, and can still be played.";
}
