import TandemScreens
import TandemSync

// Neither of those two modules imports the other, so they meet here.
extension Job: ParkableJob {}
