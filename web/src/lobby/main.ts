import "./lobby.css";
import { loadOutfit } from "../ui/outfit";

void loadOutfit();
