// Command baseline is the yardstick for the cost of a move: the least that a
// program on cobra, viper and bbolt can do to read its settings and commit.
package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/viper"
	bolt "go.etcd.io/bbolt"
)

func main() {
	root := &cobra.Command{Use: "baseline", RunE: func(cmd *cobra.Command, _ []string) error {
		settings := viper.New()
		settings.SetEnvPrefix("baseline")
		settings.AutomaticEnv()
		settings.SetDefault("bucket", "games")
		settings.SetDefault("key", "current")
		if err := settings.BindPFlags(cmd.Flags()); err != nil {
			return err
		}
		return put(settings.GetString("db"), settings.GetString("bucket"), settings.GetString("key"))
	}}
	root.Flags().String("db", "", "the bbolt file")
	if root.Execute() != nil {
		os.Exit(1)
	}
}

func put(path, bucketName, key string) error {
	db, err := bolt.Open(path, 0o600, nil)
	if err != nil {
		return err
	}
	return errors.Join(db.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte(bucketName))
		if err != nil {
			return err
		}
		return bucket.Put([]byte(key), make([]byte, 300))
	}), db.Close())
}
